/** Points with their intervals. The axis is linear in the log odds ratio, and labelled with the ratio itself. */
import type { ChartConfiguration, ChartDataset } from 'chart.js';
import { clamp } from '@shared/clamp';
import type { readableEffect } from '@shared/study/print/lines';
import { figure, shortened } from '@shared/words/format';
import type { ChartTheme } from '../charts/theme';
import { pointShapes } from './probability-chart';

type Effect = ReturnType<typeof readableEffect> & { category: string; name: string; label: string };

/** Beyond a ratio of ten thousand, one line would squeeze all others onto 1. */
const FURTHEST = Math.log(1e4);
/** Round ratios above 1, from fine to coarse. */
const ladders = [
  [1.01, 1.02, 1.03, 1.04, 1.05],
  [1.05, 1.1, 1.15, 1.2, 1.25],
  [1.25, 1.5, 2, 2.5],
  [2, 5, 10, 20, 50],
  [10, 100, 1000, 10_000],
];

function axisOf(effects: Effect[]) {
  const within = (value: number) => clamp(value, -FURTHEST, FURTHEST);
  const low = within(Math.min(0, ...effects.map((effect) => effect.low)));
  const high = within(Math.max(0, ...effects.map((effect) => effect.high)));
  const ladder =
    ladders.find((ratios) => Math.log(Math.max(...ratios)) >= Math.max(-low, high)) ?? ladders[4];
  const ticks = [...ladder.map((ratio) => Number((1 / ratio).toPrecision(2))).reverse(), 1, ...ladder].map(
    Math.log,
  );
  const [min, max] = [low - 0.05 * (high - low), high + 0.05 * (high - low)];
  return { min, max, ticks: ticks.filter((value) => value >= min && value <= max) };
}

export function oddsRatioChart(
  theme: ChartTheme,
  effects: Effect[],
  colourOf: (name: string) => string,
): ChartConfiguration<'scatter'> {
  const labels = new Map(effects.map(({ name, label }) => [name, label]));
  const names = [...labels.keys()];
  const categories = [...new Set(effects.map(({ category }) => category))];
  const byCategory = categories.map((category) => effects.filter((effect) => effect.category === category));
  const { min, max, ticks } = axisOf(effects);
  const pointAt = (x: number, { name, category }: Effect) => ({
    x: clamp(x, min, max),
    y:
      names.indexOf(name) +
      (categories.indexOf(category) - (categories.length - 1) / 2) / (categories.length + 1),
  });
  const points = byCategory.map((own, place): ChartDataset<'scatter'> => {
    const colour = colourOf(categories[place]);
    return {
      label: shortened(categories[place], 60),
      data: own.map((effect) => pointAt(effect.estimate, effect)),
      pointStyle: pointShapes[place % pointShapes.length],
      pointRadius: 4,
      clip: 6,
      borderWidth: 1.5,
      borderColor: colour,
      backgroundColor: own.map(({ clear }) => (clear ? colour : theme.surface)),
    };
  });
  const intervals = effects.map((effect): ChartDataset<'scatter'> => ({
    data: [pointAt(effect.low, effect), pointAt(effect.high, effect)],
    showLine: true,
    borderColor: colourOf(effect.category),
    borderWidth: 2,
    pointRadius: 0,
    pointHitRadius: 0,
    pointHoverRadius: 0,
  }));
  const key = categories.map((category, place) => ({
    text: shortened(category, 60),
    pointStyle: pointShapes[place % pointShapes.length],
    fillStyle: colourOf(category),
    lineWidth: 0,
    fontColor: theme.text,
  }));
  return {
    type: 'scatter',
    data: { datasets: [...points, ...intervals] },
    options: {
      scales: {
        x: {
          min,
          max,
          title: { display: true, text: 'Odds ratio' },
          afterBuildTicks: (axis) => (axis.ticks = ticks.map((value) => ({ value }))),
          ticks: { autoSkip: false, maxRotation: 0, callback: (value) => figure(Math.exp(Number(value))) },
          grid: { color: ({ tick }) => (tick?.value === 0 ? theme.muted : theme.line) },
        },
        y: {
          reverse: true,
          min: -0.5,
          max: names.length - 0.5,
          afterBuildTicks: (axis) => (axis.ticks = names.map((_, value) => ({ value }))),
          ticks: { autoSkip: false, color: theme.text, callback: (at) => labels.get(names[Number(at)]) },
          grid: { display: false },
          border: { display: false },
        },
      },
      plugins: {
        legend: {
          display: categories.length > 1,
          onClick: () => undefined,
          labels: { usePointStyle: true, boxHeight: 7, generateLabels: () => key },
        },
        tooltip: {
          filter: ({ datasetIndex }) => datasetIndex < points.length,
          callbacks: {
            label: ({ datasetIndex, dataIndex }) => {
              const { name, words } = byCategory[datasetIndex][dataIndex];
              return `${name}: ${words.ratio} (${words.interval})`;
            },
          },
        },
      },
    },
  };
}
