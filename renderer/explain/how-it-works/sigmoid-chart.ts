import type { ChartConfiguration } from 'chart.js';
import { sigmoid } from '@shared/model/probability';
import { percent, shortened } from '@shared/words/format';
import { faded } from '../../charts/palette';
import type { ChartTheme } from '../../charts/theme';

const CURVE_POINTS = 120;

interface Sigmoid {
  category: string;
  colour: string;
  rows: { score: number; isOwn: boolean }[];
  threshold: number;
  ringed: number;
}

/** The S-curve, with the category's own rows along the top and the others along the bottom. */
export function sigmoidChart(
  theme: ChartTheme,
  { category, colour, rows, threshold, ringed }: Sigmoid,
): ChartConfiguration<'scatter'> {
  const scores = rows.map(({ score }) => score);
  const [min, max] = [Math.min(-5, ...scores), Math.max(5, ...scores)];
  const curve = Array.from({ length: CURVE_POINTS + 1 }, (_, at) => min + ((max - min) * at) / CURVE_POINTS);
  const along = (isOwn: boolean) =>
    rows.filter((row) => row.isOwn === isOwn).map(({ score }) => ({ x: score, y: Number(isOwn) }));
  const line = { showLine: true, pointRadius: 0, pointStyle: 'line' as const, borderWidth: 2 };
  const dots = { borderWidth: 0, pointRadius: 4, clip: false as const };
  const cutAt = Math.log(threshold / (1 - threshold));
  return {
    type: 'scatter',
    data: {
      datasets: [
        {
          label: 'This row',
          data: [{ x: ringed, y: sigmoid(ringed) }],
          pointRadius: 7,
          borderWidth: 2,
          borderColor: theme.text,
          backgroundColor: colour,
        },
        { ...dots, label: shortened(category, 24), data: along(true), backgroundColor: faded(colour, 0.5) },
        {
          ...dots,
          label: 'Other rows',
          data: along(false),
          pointStyle: 'rect',
          backgroundColor: faded(theme.muted, 0.4),
        },
        { ...line, label: 'Sigmoid', data: curve.map((x) => ({ x, y: sigmoid(x) })), borderColor: colour },
        {
          ...line,
          label: 'Threshold',
          data: [
            { x: min, y: threshold },
            { x: cutAt, y: threshold },
            { x: cutAt, y: 0 },
          ],
          borderColor: theme.muted,
          borderWidth: 1,
          borderDash: [4, 4],
        },
      ],
    },
    options: {
      scales: {
        x: {
          min,
          max,
          title: { display: true, text: 'Score' },
          ticks: { includeBounds: false, maxTicksLimit: 9 },
        },
        y: {
          min: 0,
          max: 1,
          title: { display: true, text: 'Probability' },
          ticks: { stepSize: 0.25, callback: (value) => percent(Number(value)) },
        },
      },
      plugins: { legend: { labels: { usePointStyle: true } }, tooltip: { enabled: false } },
    },
  };
}
