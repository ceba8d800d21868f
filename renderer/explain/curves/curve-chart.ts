import type { ChartConfiguration, ChartDataset, PointStyle } from 'chart.js';
import { inputTitle } from '@shared/effects/inputs';
import type { Curves } from '@shared/explanation/curves/curves';
import { placeText } from '@shared/explanation/curves/words';
import { percent, shortened } from '@shared/words/format';
import { faded } from '../../charts/palette';
import type { ChartTheme } from '../../charts/theme';
import type { Figures } from '../../common/FiguresTable.vue';

/** Categories differ by shape and dash as well as by colour. */
const shapes: PointStyle[] = ['circle', 'rect', 'triangle', 'rectRot'];
const dashes = [[], [8, 3], [2, 3], [10, 3, 2, 3]];

const MOST_IN_TABLE = 20;

type Dataset = ChartDataset<'scatter'>;

/** Along a category column, the categories' points stand side by side. */
const shiftOf = ({ scale }: Curves, place: number, count: number) =>
  scale === 'category' ? ((place - (count - 1) / 2) * 0.5) / Math.max(count, 3) : 0;

/** The 95% band, as a shade around a line or a bar through each point. It has no label, and so no tooltip. */
function bandOf(curves: Curves, index: number, shift: number, colour: string): Dataset[] {
  const look = { showLine: true, pointRadius: 0, pointHoverRadius: 0, order: 1 };
  const edge = (key: 'low' | 'high') =>
    curves.predicted.map((point) => ({ x: point.x + shift, y: point[key][index] }));
  const [low, high] = [edge('low'), edge('high')];
  if (curves.scale === 'category') {
    const data = low.flatMap((point, at) => [point, high[at], { x: point.x, y: NaN }]);
    return [{ ...look, data, borderColor: faded(colour, 0.3), borderWidth: 8 }];
  }
  return [
    { ...look, data: low, borderWidth: 0 },
    { ...look, data: high, borderWidth: 0, fill: '-1', backgroundColor: faded(colour, 0.16) },
  ];
}

/** The model as a line, or as filled points along a category column, and the sheet as hollow points. */
function datasetsOf(curves: Curves, index: number, place: number, count: number, colour: string): Dataset[] {
  const name = curves.classes[index];
  const byValue = curves.scale === 'category';
  const shift = shiftOf(curves, place, count);
  const points = (some: { x: number; shares: number[] }[]) =>
    some.map(({ x, shares }) => ({ x: x + shift, y: shares[index] }));
  const look = { borderColor: colour, pointStyle: shapes[place % shapes.length], clip: 8 };
  return [
    {
      ...look,
      label: shortened(name, 40),
      data: points(curves.predicted),
      backgroundColor: colour,
      showLine: !byValue,
      borderWidth: byValue ? 0 : 2.5,
      pointBorderWidth: 0,
      borderDash: dashes[Math.floor(place / shapes.length) % dashes.length],
      pointRadius: curves.predicted.map((_, at, all) =>
        byValue || at === 0 || at === all.length - 1 ? 4.5 : 0,
      ),
    },
    {
      ...look,
      label: `${name}, in the sheet`,
      data: points(curves.observed),
      backgroundColor: 'transparent',
      borderWidth: 1.5,
      pointRadius: byValue ? 7 : 4,
    },
  ];
}

/** With two categories each row sits at 0% or 100% of the one that is drawn. */
function rowMarks({ marks, classes }: Curves, drawn: number, colourOf: (name: string) => string): Dataset[] {
  return classes.map((name, index) => ({
    label: `A row that is ${name}`,
    data: marks.filter(({ label }) => label === index).map(({ x }) => ({ x, y: Number(index === drawn) })),
    backgroundColor: faded(colourOf(name), marks.length > 60 ? 0.35 : 0.8),
    borderWidth: 0,
    pointRadius: 3.5,
    clip: 8,
  }));
}

export function curveChart(
  theme: ChartTheme,
  curves: Curves,
  shown: number[],
  colourOf: (name: string) => string,
): ChartConfiguration<'scatter'> {
  const { classes, scale, levels, predicted } = curves;
  const datasets = shown.flatMap((index, place) =>
    datasetsOf(curves, index, place, shown.length, colourOf(classes[index])),
  );
  const inLegend = new Set(shown.map((_, place) => 2 * place));
  if (classes.length === 2 && scale !== 'category') datasets.push(...rowMarks(curves, shown[0], colourOf));
  datasets.push(
    ...shown.flatMap((index, place) =>
      bandOf(curves, index, shiftOf(curves, place, shown.length), colourOf(classes[index])),
    ),
  );
  const margin = scale === 'category' ? 0.5 : 0;
  const label = (x: string | number) => shortened(placeText(curves, Number(x)), 20);
  return {
    type: 'scatter',
    data: { datasets },
    options: {
      interaction: { mode: 'nearest', intersect: false },
      layout: { padding: { top: 6, right: 8 } },
      scales: {
        x: {
          min: predicted[0].x - margin,
          max: predicted[predicted.length - 1].x + margin,
          title: { display: true, text: shortened(inputTitle(curves), 80) },
          ticks: {
            callback: label,
            includeBounds: false,
            autoSkip: scale !== 'category',
            ...(predicted.every(({ x }) => scale === 'date' || Number.isInteger(x)) && { precision: 0 }),
            ...(scale === 'time' && { stepSize: 1 / 8 }),
          },
          afterBuildTicks: (axis) => {
            if (scale === 'category') axis.ticks = levels.map((_, value) => ({ value }));
          },
        },
        y: {
          min: 0,
          ...(classes.length <= 4 && { max: 1 }),
          title: { display: true, text: 'Probability' },
          ticks: {
            callback: (share) =>
              percent(Number(share), Number.isInteger(Math.round(1e4 * Number(share)) / 100) ? 0 : 1),
            maxTicksLimit: 6,
          },
        },
      },
      plugins: {
        legend: {
          onClick: () => undefined,
          labels: {
            usePointStyle: true,
            boxHeight: 7,
            color: theme.text,
            filter: ({ datasetIndex = 0 }) => inLegend.has(datasetIndex),
          },
        },
        tooltip: {
          filter: ({ dataset }) => dataset.label !== undefined,
          callbacks: {
            title: (items) => items.slice(0, 1).map(({ parsed }) => placeText(curves, parsed.x ?? 0)),
            label: ({ dataset, parsed }) => `${dataset.label}: ${percent(parsed.y ?? 0)}`,
          },
        },
      },
    },
  };
}

export function curveFigures(curves: Curves, shown: number[]): Figures {
  const { predicted, observed, classes } = curves;
  const step = Math.ceil(predicted.length / MOST_IN_TABLE);
  const modelRows = predicted
    .filter((_, at) => at % step === 0)
    .map(({ x, shares, low, high }) => [
      placeText(curves, x),
      'the model',
      ...shown.map(
        (index) => `${percent(shares[index], 1)} (${percent(low[index])} to ${percent(high[index])})`,
      ),
    ]);
  const sheetRows = observed.map(({ x, shares }) => [
    placeText(curves, x),
    'the sheet',
    ...shown.map((index) => percent(shares[index], 1)),
  ]);
  return {
    columns: [inputTitle(curves), 'From', ...shown.map((index) => classes[index])],
    rows: [...modelRows, ...sheetRows],
  };
}
