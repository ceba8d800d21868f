import type { ChartConfiguration } from 'chart.js';
import type { ChartTheme } from '../charts/theme';

/** For a chart with one line for each name. */
export const heightFor = (lines: number, each = 24): number => 56 + lines * each;

/** Chart.js neither wraps nor cuts an axis label. The middle goes, since names often differ at their ends. */
export function shortened(name: string, most = 32): string {
  const letters = [...name.replace(/\s+/g, ' ')];
  const room = /[\u2e80-\ud7af]/.test(name) ? most / 2 : most;
  if (letters.length <= room) return letters.join('');
  const end = Math.floor(room / 3);
  return `${letters.slice(0, room - end - 1).join('')}…${letters.slice(-end).join('')}`;
}

/** An axis of names, top to bottom. */
export const nameAxis = (theme: ChartTheme, names: string[], most?: number) => ({
  type: 'category' as const,
  labels: names,
  grid: { display: false },
  ticks: {
    autoSkip: false,
    color: theme.text,
    callback: (at: string | number) => shortened(names[Number(at)], most),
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
