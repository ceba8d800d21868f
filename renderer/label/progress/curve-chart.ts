import type { Curve } from '@shared/labelling/learning/progress';
import { count, percent } from '@shared/words/format';
import { faded } from '../../charts/palette';
import type { ChartRecipe } from '../../charts/use-chart';
import type { Figures } from '../../common/FiguresTable.vue';

export const learningCurveFigures = ({ points }: Curve): Figures => ({
  columns: ['Labels', 'Right', '95% interval'],
  rows: points.map(({ labels, share, low, high }) => [
    count(labels),
    percent(share),
    `${percent(low)}–${percent(high)}`,
  ]),
});

export const learningCurveChart =
  ({ points }: Curve): ChartRecipe<'line'> =>
  (theme) => {
    const line = (figure: 'share' | 'low' | 'high') =>
      points.map((point) => ({ x: point.labels, y: point[figure] }));
    const edge = { borderWidth: 0, pointRadius: 0, pointHitRadius: 0 };
    return {
      type: 'line',
      data: {
        datasets: [
          { data: line('share'), borderColor: theme.accent, backgroundColor: theme.accent, borderWidth: 2 },
          { ...edge, data: line('low') },
          { ...edge, data: line('high'), fill: '-1', backgroundColor: faded(theme.accent, 0.15) },
        ],
      },
      options: {
        scales: {
          x: {
            type: 'linear',
            min: 0,
            grid: { display: false },
            ticks: { maxTicksLimit: 4, maxRotation: 0, precision: 0 },
            title: { display: true, text: 'Labels given', padding: 0 },
          },
          y: { ticks: { maxTicksLimit: 5, precision: 2, callback: (share) => percent(Number(share)) } },
        },
        plugins: {
          legend: { display: false },
          tooltip: {
            filter: ({ datasetIndex }) => datasetIndex === 0,
            callbacks: { label: ({ dataIndex }) => `${percent(points[dataIndex].share)} right` },
          },
        },
      },
    };
  };
