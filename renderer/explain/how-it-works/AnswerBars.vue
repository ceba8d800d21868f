<script setup lang="ts">
import { sum } from '@shared/sum';
import { percent, shortened } from '@shared/words/format';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import type { ChartRecipe } from '../../charts/use-chart';
import { nameAxis } from '../bar-chart';

/** Each line's answers laid end to end, against the 100% that probabilities must fill. */
const { categories, colours, lines } = defineProps<{
  title: string;
  hint: string;
  categories: string[];
  colours: string[];
  lines: { name: string; answers: number[] }[];
}>();

const figures = () => ({
  columns: ['', ...categories, 'Together'],
  rows: lines.map(({ name, answers }) => [
    name,
    ...[...answers, sum(answers)].map((share) => percent(share, 1)),
  ]),
});

const recipe: ChartRecipe<'bar'> = (theme) => ({
  type: 'bar',
  data: {
    datasets: categories.map((name, category) => ({
      label: shortened(name, 24),
      data: lines.map(({ answers }) => answers[category]),
      backgroundColor: colours[category],
      borderColor: theme.surface,
      borderWidth: 1,
      maxBarThickness: 28,
    })),
  },
  options: {
    indexAxis: 'y',
    scales: {
      x: {
        stacked: true,
        max: Math.ceil(4 * Math.max(1, ...lines.map(({ answers }) => sum(answers) - 1e-9))) / 4,
        ticks: { stepSize: 0.25, callback: (value) => percent(Number(value)) },
        grid: { color: ({ tick }) => (tick?.value === 1 ? theme.text : theme.line) },
      },
      y: {
        ...nameAxis(
          theme,
          lines.map(({ name }) => name),
          40,
        ),
        stacked: true,
      },
    },
    plugins: {
      tooltip: { callbacks: { label: ({ dataset, raw }) => `${dataset.label}: ${percent(Number(raw), 1)}` } },
    },
  },
  plugins: [
    {
      id: 'shares',
      afterDatasetsDraw({ ctx, scales }) {
        ctx.save();
        Object.assign(ctx, {
          fillStyle: '#000',
          font: `600 12px ${theme.font}`,
          textAlign: 'center',
          textBaseline: 'middle',
        });
        lines.forEach(({ answers }, line) =>
          answers.forEach((share, at) => {
            const [from, to] = [at, at + 1].map((end) =>
              scales.x.getPixelForValue(sum(answers.slice(0, end))),
            );
            if (to - from > 30)
              ctx.fillText(percent(share), (from + to) / 2, scales.y.getPixelForValue(line));
          }),
        );
        ctx.restore();
      },
    },
  ],
});
</script>

<template>
  <FigureFrame :title :hint :figures>
    <ChartCanvas :label="`${title}. ${hint}`" :height="70 + 40 * lines.length" :recipe />
  </FigureFrame>
</template>
