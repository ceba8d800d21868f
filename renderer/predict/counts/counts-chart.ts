import type { ChartDataset, Plugin } from 'chart.js';
import type { Counts } from '@shared/prediction/counts/counts';
import { seriesOf } from '@shared/prediction/counts/series';
import { CHANGE_MARKS, countsTitle, lineName, writerOf } from '@shared/prediction/counts/words';
import { totalText } from '@shared/prediction/totals/words';
import { paletteColour } from '@shared/words/colours';
import { shortened } from '@shared/words/format';
import type { ChartTheme } from '../../charts/theme';
import type { ChartRecipe } from '../../charts/use-chart';

/** `shown` says which category each data set is. A lone one gets its ranges, and any gets its marks of change. */
function marks({ lines }: Counts, shown: number[], withRanges: boolean, theme: ChartTheme): Plugin<'bar'> {
  return {
    id: 'marks',
    afterDatasetsDraw(chart) {
      const { ctx: context, scales } = chart;
      context.save();
      Object.assign(context, { textAlign: 'center', textBaseline: 'middle', font: `10px ${theme.font}` });
      context.strokeStyle = theme.text;
      context.fillStyle = withRanges ? theme.text : '#1b1e27';
      shown.forEach((category, set) => {
        if (!chart.isDatasetVisible(set)) return;
        chart.getDatasetMeta(set).data.forEach((bar, line) => {
          const { low, high, change } = lines[line].cells[category];
          const [bottom, top] = [low, high].map((value) => scales.y.getPixelForValue(value));
          if (withRanges && high > low)
            context.stroke(new Path2D(`M${bar.x} ${bottom}V${top}m-4 0h8M${bar.x - 4} ${bottom}h8`));
          const middle = (bar.y + (bar.getProps(['base']).base as number)) / 2;
          if (change) context.fillText(CHANGE_MARKS[change], bar.x, withRanges ? top - 9 : middle);
        });
      });
      context.restore();
    },
  };
}

/** All categories stacked or, given the place of `only` one, its bars with their ranges. */
export const countsChart =
  (counts: Counts, only: number | null): ChartRecipe<'bar'> =>
  (theme) => {
    const { lines, categories, measure } = counts;
    const write = writerOf(counts);
    const alone = only === null ? null : lines.map(({ cells }) => cells[only]);
    const series =
      only === null
        ? seriesOf(counts)
        : [
            {
              name: categories[only].name,
              colour: paletteColour(categories[only].colour),
              values: lines.map(({ cells }) => cells[only].estimate),
            },
          ];
    const shown =
      only === null ? [...series.keys()].filter((at) => series[at].name === categories[at].name) : [only];
    const datasets = series.map(({ name, colour, values }): ChartDataset<'bar'> => ({
      label: shortened(name, 28),
      data: values,
      backgroundColor: colour,
      borderColor: theme.surface,
      borderWidth: { top: 1 },
      maxBarThickness: 80,
    }));
    return {
      type: 'bar',
      data: {
        labels: lines.map(({ name, partial }) => shortened(name, 24) + (partial ? ' (part)' : '')),
        datasets,
      },
      plugins: [marks(counts, shown, alone !== null, theme)],
      options: {
        scales: {
          x: { stacked: true, grid: { display: false } },
          y: {
            stacked: true,
            max: measure === 'share' && !alone && !counts.overlap ? 1 : undefined,
            suggestedMin: Math.min(0, ...(alone ?? []).map(({ low }) => low)),
            suggestedMax: 1.1 * Math.max(0, ...(alone ?? []).map(({ high }) => high)),
            ticks: {
              maxTicksLimit: 7,
              precision: measure === 'count' ? 0 : undefined,
              callback: (value) => write(Number(value)),
            },
          },
        },
        plugins: {
          title: {
            display: true,
            text: shortened(countsTitle(counts), 110),
            align: 'start',
            font: { weight: 'normal' },
          },
          tooltip: {
            callbacks: {
              title: ([{ dataIndex }]) => lineName(lines[dataIndex]),
              label: ({ datasetIndex: set, dataIndex: line }) => {
                const { name, values } = series[set];
                return `${name}: ${set < shown.length ? totalText(lines[line].cells[shown[set]], write) : write(values[line])}`;
              },
            },
          },
        },
      },
    };
  };
