/** Charts whose axes both run from 0 to 100%, around a diagonal. */
import type { ChartConfiguration, ChartDataset } from 'chart.js';
import type { CalibrationBin } from '@shared/evaluation/calibration';
import type { RocPoint } from '@shared/evaluation/roc';
import { percent, plural } from '@shared/words/format';
import { faded } from '../charts/palette';
import type { ChartTheme } from '../charts/theme';

type Line = ChartDataset<'scatter'>;

/** Only the first line answers the pointer, with `describe` of the point under it. */
function shareChart(
  lines: Line[],
  axes: [string, string],
  describe: (index: number) => string,
  theme: ChartTheme,
): ChartConfiguration<'scatter'> {
  const axis = (text: string) => ({
    min: 0,
    max: 1,
    title: { display: true, text, padding: 0 },
    ticks: { stepSize: 0.25, callback: (value: number | string) => percent(Number(value)) },
  });
  const ends = [0, 1].map((end) => ({ x: end, y: end }));
  const diagonal: Line = { data: ends, borderColor: theme.lineStrong, borderDash: [4, 4], borderWidth: 1 };
  return {
    type: 'scatter',
    data: {
      datasets: [...lines, diagonal].map((line) => ({
        showLine: true,
        pointRadius: 0,
        clip: false,
        ...line,
      })),
    },
    options: {
      layout: { padding: { top: 4 } },
      scales: { x: axis(axes[0]), y: axis(axes[1]) },
      plugins: {
        legend: { display: false },
        tooltip: {
          displayColors: false,
          filter: ({ datasetIndex }) => datasetIndex === 0,
          callbacks: { label: ({ dataIndex }) => describe(dataIndex) },
        },
      },
    },
  };
}

export function rocChart(points: RocPoint[], here: Omit<RocPoint, 'threshold'>, theme: ChartTheme) {
  const place = ({ falseAlarms, found }: typeof here) => ({ x: falseAlarms, y: found });
  const lines: Line[] = [
    { data: points.map(place), borderColor: theme.accent, borderWidth: 2, pointHitRadius: 4, order: 1 },
    {
      data: [place(here)],
      pointRadius: 5,
      backgroundColor: theme.text,
      borderColor: theme.surface,
      borderWidth: 2,
    },
  ];
  return shareChart(
    lines,
    ['False alarms', 'Found'],
    (index) => `Threshold ${percent(points[index].threshold)}`,
    theme,
  );
}

export function calibrationChart(bins: CalibrationBin[], axes: [string, string], theme: ChartTheme) {
  const data = bins.map((bin) => ({ x: bin.said, y: bin.happened }));
  const lines: Line[] = [
    { data, borderColor: theme.accent, backgroundColor: theme.accent, borderWidth: 2, pointRadius: 3.5 },
    ...bins.map((bin) => ({
      data: [bin.low, bin.high].map((y) => ({ x: bin.said, y })),
      borderColor: faded(theme.accent, 0.45),
      borderWidth: 2,
    })),
  ];
  const describe = (index: number) =>
    `Said ${percent(bins[index].said)}, was ${percent(bins[index].happened)}, on ${plural(Math.round(bins[index].rows), 'row')}`;
  return shareChart(lines, axes, describe, theme);
}
