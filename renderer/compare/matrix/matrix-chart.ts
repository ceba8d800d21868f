/** A confusion matrix as a Chart.js recipe. Right and wrong cells differ in hue and place. */
import type { Chart, ChartConfiguration, Plugin } from 'chart.js';
import type { Confusion } from '@shared/evaluation/confusion';
import { sum } from '@shared/sum';
import { count, percent, quoted, shortened } from '@shared/words/format';
import { faded } from '../../charts/palette';
import type { ChartTheme } from '../../charts/theme';
import type { MatrixLook } from './look';

interface MatrixPicture {
  classes: string[];
  matrix: Confusion;
  /** The categories to draw, in order. */
  order: number[];
  values: MatrixLook['values'];
  picked: { actual: number; predicted: number } | null;
  onPick?: (actual: number, predicted: number) => void;
  /** For a matrix that is not of labels against predictions. */
  words?: { lines: string; columns: string; cell(line: number, column: number, rows: number): string[] };
}

const WRONG = '#e8833a';
const NAME_LETTERS = 22;

function cellsOf({ matrix, order, values }: MatrixPicture) {
  const fullest = Math.max(1, ...order.map((actual) => Math.max(...matrix[actual])));
  return order.flatMap((actual, y) => {
    const support = sum(matrix[actual]);
    const cells = order.map((predicted, x) => {
      const rows = matrix[actual][predicted];
      const share = rows > 0 ? rows / support : 0;
      return { x, y, actual, predicted, rows, share, strength: values === 'shares' ? share : rows / fullest };
    });
    // Large matrices are mostly empty, and an element for each empty cell would take seconds to draw.
    return order.length > 30 ? cells.filter(({ rows, x }) => rows > 0 || x === y) : cells;
  });
}
type DrawnCell = ReturnType<typeof cellsOf>[number];

/** Mistakes spread thin over many categories, so their shade rises faster at first. */
const shade = ({ strength, x, y }: DrawnCell) =>
  x === y ? 0.2 + 0.75 * strength ** 0.7 : 0.06 + 0.8 * strength ** 0.45;

/** A figure up to this many times as wide as its cell is narrowed to fit, so that the largest counts are not the missing ones. */
const MOST_SQUEEZED = 1.3;

function figuresOnCells(
  cells: DrawnCell[],
  values: MatrixLook['values'],
  side: number,
  theme: ChartTheme,
): Plugin<'matrix'> {
  return {
    id: 'figures',
    afterDatasetsDraw({ ctx, chartArea, scales }) {
      const [width, height] = [chartArea.width / side, chartArea.height / side];
      if (Math.min(width, height) < (side > 20 ? 18 : 12)) return;
      ctx.save();
      ctx.font = `500 ${Math.min(14, Math.floor(height * 0.7), Math.max(9, Math.floor(width / 2.6)))}px ${theme.font}`;
      ctx.textAlign = 'center';
      ctx.textBaseline = 'middle';
      for (const cell of cells) {
        const text = values === 'counts' ? count(cell.rows) : percent(cell.share);
        if ((cell.rows === 0 && side > 7) || ctx.measureText(text).width > MOST_SQUEEZED * width) continue;
        const strong = shade(cell) > 0.68 && (cell.x === cell.y || theme.dark);
        ctx.fillStyle = cell.rows === 0 ? theme.muted : strong ? theme.onAccent : theme.text;
        ctx.fillText(
          text,
          scales.x.getPixelForValue(cell.x),
          scales.y.getPixelForValue(cell.y) + 0.5,
          width - 2,
        );
      }
      ctx.restore();
    },
  };
}

/** Of the names under the matrix, in degrees. Null leaves it to Chart.js. */
function slantOf(side: number, longestName: number): number | null {
  if (longestName <= 2) return 0;
  if (side > 20) return 90;
  return side > 7 ? 65 : null;
}

export function matrixChart(picture: MatrixPicture, theme: ChartTheme): ChartConfiguration<'matrix'> {
  const { classes, order, values, picked, onPick, words } = picture;
  const side = order.length;
  const cells = cellsOf(picture);
  const gap = side > 12 ? 1 : 2;
  const sideOf = (chart: Chart, dimension: 'width' | 'height') =>
    Math.max(1, (chart.chartArea?.[dimension] ?? 0) / side - gap);
  const fill = (cell: DrawnCell) =>
    cell.rows === 0 ? faded(theme.line, 0.35) : faded(cell.x === cell.y ? theme.accent : WRONG, shade(cell));
  const isPicked = (cell: DrawnCell) => cell.actual === picked?.actual && cell.predicted === picked.predicted;
  const longest = Math.max(...order.map((category) => shortened(classes[category], NAME_LETTERS).length));
  const slant = slantOf(side, longest);
  const axis = (title: string, ticks = {}) => ({
    type: 'category' as const,
    offset: true,
    labels: order.map((category) => shortened(classes[category], NAME_LETTERS)),
    title: { display: true, text: title, padding: 2 },
    ticks: {
      autoSkip: false,
      color: theme.text,
      padding: 4,
      font: { size: side > 12 ? 10 : side > 7 ? 11 : 12 },
      ...ticks,
    },
    grid: { display: side > 30, offset: true, drawTicks: false, color: faded(theme.line, 0.6) },
    border: { display: false },
  });

  return {
    type: 'matrix',
    data: {
      datasets: [
        {
          data: cells,
          parsing: false,
          backgroundColor: cells.map(fill),
          hoverBackgroundColor: cells.map(fill),
          borderColor: theme.text,
          hoverBorderColor: theme.text,
          borderWidth: cells.map((cell) => (isPicked(cell) ? 2 : 0)),
          hoverBorderWidth: 1,
          borderRadius: side > 12 ? 1 : 3,
          width: ({ chart }) => sideOf(chart, 'width'),
          height: ({ chart }) => sideOf(chart, 'height'),
        },
      ],
    },
    options: {
      scales: {
        x: axis(words?.columns ?? 'Predicted', {
          minRotation: slant ?? 0,
          maxRotation: slant ?? 90,
          ...(side > 30 && { font: { size: 8 } }),
        }),
        y: { ...axis(words?.lines ?? 'Labelled'), reverse: false },
      },
      onClick: (_event, [hit]) => hit && onPick?.(cells[hit.index].actual, cells[hit.index].predicted),
      onHover: (_event, hits, { canvas }) =>
        (canvas.style.cursor = onPick && hits.length > 0 ? 'pointer' : ''),
      plugins: {
        legend: { display: false },
        tooltip: {
          displayColors: false,
          callbacks: {
            title: () => '',
            label: ({ dataIndex }) => {
              const { actual, predicted, rows, share } = cells[dataIndex];
              if (words) return words.cell(actual, predicted, rows);
              const answer =
                actual === predicted ? 'predicted rightly' : `taken for ${quoted(classes[predicted])}`;
              return [`${count(rows)} of ${quoted(classes[actual])} (${percent(share)})`, answer];
            },
          },
        },
      },
    },
    plugins: [figuresOnCells(cells, values, side, theme)],
  };
}
