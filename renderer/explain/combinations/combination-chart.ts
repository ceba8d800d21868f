import type { Chart, ChartConfiguration, Plugin } from 'chart.js';
import { inputTitle } from '@shared/effects/inputs';
import { type CombinationPicture, shadeOf } from '@shared/explanation/combinations/pictures';
import { lineName, linesTitle } from '@shared/explanation/combinations/words';
import { chance, count, percent, plural, quoted, shortened } from '@shared/words/format';
import { faded } from '../../charts/palette';
import type { ChartTheme } from '../../charts/theme';
import type { Figures } from '../../common/FiguresTable.vue';

const GAP = 2;

const cellsOf = ({ lines }: CombinationPicture) =>
  lines.flatMap(({ cells }, y) => cells.flatMap((cell, x) => (cell ? { ...cell, x, y } : [])));

function figuresOnCells(cells: ReturnType<typeof cellsOf>, theme: ChartTheme): Plugin<'matrix'> {
  return {
    id: 'figures',
    afterDatasetsDraw({ ctx, scales }) {
      ctx.save();
      Object.assign(ctx, {
        font: `500 13px ${theme.font}`,
        fillStyle: theme.text,
        textAlign: 'center',
        textBaseline: 'middle',
      });
      for (const { x, y, predicted } of cells)
        ctx.fillText(chance(predicted), scales.x.getPixelForValue(x), scales.y.getPixelForValue(y) + 0.5);
      ctx.restore();
    },
  };
}

export function combinationChart(
  theme: ChartTheme,
  picture: CombinationPicture,
  colour: string,
): ChartConfiguration<'matrix'> {
  const { inputs, across, lines, category } = picture;
  const cells = cellsOf(picture);
  const fills = cells.map(({ predicted }) => faded(colour, shadeOf(picture, predicted)));
  const sideOf = (chart: Chart, dimension: 'width' | 'height', parts: number) =>
    Math.max(1, (chart.chartArea?.[dimension] ?? 0) / parts - GAP);
  const axis = (title: string, labels: string[]) => ({
    type: 'category' as const,
    offset: true,
    labels,
    title: { display: title !== '', text: shortened(title, 80), padding: 2 },
    ticks: {
      autoSkip: false,
      color: theme.text,
      callback: (at: string | number) => shortened(labels[Number(at)], 40),
    },
    grid: { display: false },
    border: { display: false },
  });
  return {
    type: 'matrix',
    data: {
      datasets: [
        {
          data: cells,
          parsing: false,
          backgroundColor: fills,
          hoverBackgroundColor: fills,
          hoverBorderColor: theme.text,
          hoverBorderWidth: 1,
          borderRadius: 3,
          width: ({ chart }) => sideOf(chart, 'width', across.length),
          height: ({ chart }) => sideOf(chart, 'height', lines.length),
        },
      ],
    },
    options: {
      scales: {
        x: axis(
          inputTitle(inputs[0]),
          across.map(({ onAxis }) => onAxis),
        ),
        y: { ...axis('', lines.map(lineName)), reverse: false },
      },
      plugins: {
        legend: { display: false },
        // A few lines leave no room for a name that runs up their side.
        title: {
          display: true,
          text: shortened(linesTitle(picture), 100),
          align: 'start',
          font: { weight: 'normal' },
          padding: { bottom: 4 },
        },
        tooltip: {
          displayColors: false,
          callbacks: {
            title: () => '',
            label: ({ dataIndex }) => {
              const { rows, observed } = cells[dataIndex];
              return `${percent(observed)} of its ${plural(Math.round(rows), 'row')} are labelled ${quoted(category)}`;
            },
          },
        },
      },
    },
    plugins: [figuresOnCells(cells, theme)],
  };
}

export const combinationFigures = (picture: CombinationPicture): Figures => ({
  columns: [linesTitle(picture), inputTitle(picture.inputs[0]), 'Rows', 'The model', 'The labels'],
  rows: cellsOf(picture).map(({ x, y, rows, predicted, observed }) => [
    lineName(picture.lines[y]),
    picture.across[x].onAxis,
    count(rows),
    percent(predicted, 1),
    percent(observed, 1),
  ]),
});
