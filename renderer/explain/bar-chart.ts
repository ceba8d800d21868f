import type { ChartConfiguration } from 'chart.js';
import { shortened } from '@shared/words/format';
import type { ChartTheme } from '../charts/theme';

/** For a chart with one line for each name. */
export const heightFor = (lines: number, each = 24): number => 56 + lines * each;

/** An axis of names, top to bottom. A name may have a second line. */
export const nameAxis = (theme: ChartTheme, names: string[], most = 32) => ({
  type: 'category' as const,
  labels: names,
  grid: { display: false },
  ticks: {
    autoSkip: false,
    color: theme.text,
    callback: (at: string | number) => names[Number(at)].split('\n', 2).map((line) => shortened(line, most)),
  },
});

interface Bar {
  name: string;
  value: number;
  colour: string;
  /** For the tooltip. */
  words: string;
}

/** Bars that run sideways from 0. */
export function barChart(
  theme: ChartTheme,
  bars: Bar[],
  axis: { title: string; reach?: number },
): ChartConfiguration<'bar'> {
  const names = bars.map(({ name }) => name);
  return {
    type: 'bar',
    data: {
      labels: names,
      datasets: [
        {
          data: bars.map(({ value }) => value),
          backgroundColor: bars.map(({ colour }) => colour),
          borderRadius: 2,
          maxBarThickness: 16,
        },
      ],
    },
    options: {
      indexAxis: 'y',
      interaction: { mode: 'index', axis: 'y', intersect: false },
      scales: {
        x: {
          title: { display: true, text: axis.title },
          ticks: { maxTicksLimit: 7, maxRotation: 0 },
          grid: { color: ({ tick }) => (tick?.value === 0 ? theme.muted : theme.line) },
          ...(axis.reach && { suggestedMin: -axis.reach, suggestedMax: axis.reach }),
        },
        y: nameAxis(theme, names),
      },
      plugins: {
        legend: { display: false },
        tooltip: { displayColors: false, callbacks: { label: ({ dataIndex }) => bars[dataIndex].words } },
      },
    },
  };
}
