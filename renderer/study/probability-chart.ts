/** Predicted probabilities: lines in bands along a number or date, and points with intervals for a category column. */
import type { ChartConfiguration, ChartDataset, PointStyle } from 'chart.js';
import type { PredictedPoint, Prediction } from '@shared/study/show/result';
import { dateText } from '@shared/table/dates';
import { percent, shortened } from '@shared/words/format';
import { faded } from '../charts/palette';
import type { ChartTheme } from '../charts/theme';

export interface Series {
  label: string;
  colour: string;
  /** Among the study's classes. */
  category: number;
  points: PredictedPoint[];
}

export const pointShapes: PointStyle[] = ['circle', 'rect', 'triangle', 'rectRot'];

type Dataset = ChartDataset<'scatter'>;
const unseen = { label: '', pointRadius: 0, pointHitRadius: 0, pointHoverRadius: 0, showLine: true };

export function probabilityChart(
  theme: ChartTheme,
  { column, kind, points: all }: Prediction,
  series: Series[],
  title: string,
): ChartConfiguration<'scatter'> {
  const isAlong = kind !== 'category';
  const labels = [...new Set(all.map(({ label }) => label))];
  const xOf = ({ value, label }: PredictedPoint, place: number) =>
    isAlong
      ? Number(value)
      : labels.indexOf(label) + (0.6 * (place - (series.length - 1) / 2)) / series.length;
  const dataOf = (place: number, figure: 'probabilities' | 'low' | 'high') =>
    series[place].points.map((point) => ({ x: xOf(point, place), y: point[figure][series[place].category] }));

  const estimates = series.map(({ label, colour }, place): Dataset => ({
    label: shortened(label, 40),
    data: dataOf(place, 'probabilities'),
    showLine: isAlong,
    cubicInterpolationMode: 'monotone',
    pointStyle: pointShapes[place % pointShapes.length],
    pointRadius: isAlong ? 3 : 4,
    clip: 6,
    borderWidth: 2,
    borderColor: colour,
    backgroundColor: colour,
  }));
  const intervals = series.flatMap(({ colour }, place): Dataset[] => {
    const [low, high] = [dataOf(place, 'low'), dataOf(place, 'high')];
    if (!isAlong)
      return low.map((end, at) => ({
        ...unseen,
        data: [end, high[at]],
        borderColor: colour,
        borderWidth: 2,
      }));
    const edge = { ...unseen, borderWidth: 0, cubicInterpolationMode: 'monotone' as const };
    return [
      { ...edge, data: low },
      { ...edge, data: high, fill: '-1', backgroundColor: faded(colour, 0.15) },
    ];
  });

  const values = all.map(({ value }) => Number(value));
  const along = {
    min: Math.min(...values),
    max: Math.max(...values),
    ticks: {
      includeBounds: false,
      maxTicksLimit: 8,
      ...(kind === 'date' && { callback: (day: string | number) => dateText(Math.round(Number(day))) }),
    },
  };
  const apart = {
    min: -0.5,
    max: labels.length - 0.5,
    afterBuildTicks: (axis: { ticks: { value: number }[] }) =>
      (axis.ticks = labels.map((_, value) => ({ value }))),
    ticks: {
      autoSkip: false,
      color: theme.text,
      callback: (at: string | number) => shortened(labels[Number(at)], 20),
    },
    grid: { display: false },
  };
  return {
    type: 'scatter',
    data: { datasets: [...estimates, ...intervals] },
    options: {
      scales: {
        x: { ...(isAlong ? along : apart), title: { display: true, text: shortened(column, 60) } },
        y: {
          min: 0,
          title: { display: true, text: shortened(title, 40) },
          ticks: { callback: (share) => percent(Number(share)) },
        },
      },
      plugins: {
        legend: {
          display: series.length > 1,
          onClick: () => undefined,
          labels: {
            usePointStyle: true,
            boxHeight: 7,
            filter: ({ datasetIndex = 0 }) => datasetIndex < series.length,
          },
        },
        tooltip: {
          filter: ({ datasetIndex }) => datasetIndex < series.length,
          callbacks: {
            label: ({ datasetIndex, dataIndex }) => {
              const { label, category, points } = series[datasetIndex];
              return `${label}, at ${points[dataIndex].label}: ${percent(points[dataIndex].probabilities[category], 1)}`;
            },
          },
        },
      },
    },
  };
}
