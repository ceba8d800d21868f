<script setup lang="ts">
import type { ChartConfiguration, Plugin } from 'chart.js';
import { computed } from 'vue';
import { methodNames } from '@shared/evaluation/methods';
import type { WhatIf } from '@shared/explanation/what-if';
import { chance, percent, plural } from '@shared/words/format';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import { faded } from '../../charts/palette';
import type { ChartTheme } from '../../charts/theme';
import { useProject } from '../../stores/project';
import { heightFor, nameAxis } from '../bar-chart';

const MOST_DRAWN = 7;

const { result } = defineProps<{ result: WhatIf }>();
const project = useProject();

const likeliestFirst = computed(() => {
  const highest = (index: number) =>
    Math.max(...result.answers.map(({ probabilities }) => probabilities[index]));
  return [...result.classes.keys()].sort((a, b) => highest(b) - highest(a));
});
/** A few categories keep their places, so that their bars are seen to move. */
const drawn = computed(() =>
  result.classes.length > MOST_DRAWN ? likeliestFirst.value.slice(0, 5) : [...result.classes.keys()],
);

/** Writes each bar's percentage at its end. */
const percentages = (theme: ChartTheme): Plugin<'bar'> => ({
  id: 'percentages',
  afterDatasetsDraw(chart) {
    Object.assign(chart.ctx, {
      font: `11px ${theme.font}`,
      fillStyle: theme.text,
      textAlign: 'left',
      textBaseline: 'middle',
    });
    for (const [place, { data }] of chart.data.datasets.entries())
      for (const [at, { x, y }] of chart.getDatasetMeta(place).data.entries())
        chart.ctx.fillText(
          Number(data[at]) < 0.005 ? `< ${percent(0.01)}` : chance(Number(data[at])),
          x + 4,
          y + 1,
        );
  },
});

function recipe(theme: ChartTheme): ChartConfiguration<'bar'> {
  const names = drawn.value.map((index) => result.classes[index]);
  const fill = (colour: string, place: number) => faded(colour, place === 0 ? 1 : 0.2);
  const key = result.answers.map(({ method }, place) => ({
    text: methodNames[method],
    fillStyle: fill(theme.muted, place),
    strokeStyle: theme.muted,
    fontColor: theme.text,
  }));
  const datasets = result.answers.map(({ method, probabilities }, place) => ({
    label: methodNames[method],
    data: drawn.value.map((index) => probabilities[index]),
    backgroundColor: names.map((name) => fill(project.colourOf(name), place)),
    borderColor: names.map(project.colourOf),
    borderWidth: 1,
    maxBarThickness: 16,
    barPercentage: 0.95,
  }));
  return {
    type: 'bar',
    data: { labels: names, datasets },
    plugins: [percentages(theme)],
    options: {
      indexAxis: 'y',
      layout: { padding: { right: 56 } },
      interaction: { mode: 'index', axis: 'y', intersect: false },
      scales: {
        x: { min: 0, max: 1, ticks: { stepSize: 0.25, callback: (share) => percent(Number(share)) } },
        y: nameAxis(theme, names, 26),
      },
      plugins: {
        legend: { display: key.length > 1, onClick: () => undefined, labels: { generateLabels: () => key } },
        tooltip: {
          callbacks: { label: ({ dataset, parsed }) => `${dataset.label}: ${percent(parsed.x ?? 0, 1)}` },
        },
      },
    },
  };
}

const figures = () => ({
  columns: ['Category', ...result.answers.map(({ method }) => methodNames[method])],
  rows: likeliestFirst.value.map((index) => [
    result.classes[index],
    ...result.answers.map(({ probabilities }) => percent(probabilities[index], 1)),
  ]),
});
</script>

<template>
  <FigureFrame
    title="Probabilities"
    :hint="
      result.given
        ? 'How likely each category is for this row. A row can have several, so they need not add up to 100%.'
        : 'How likely each method finds each category for this row. One-vs-rest’s yes/no answers are divided by their sum. With two categories the methods are one model.'
    "
    :figures
  >
    <ChartCanvas
      label="Each category’s probability for this row"
      :recipe
      :height="heightFor(drawn.length, 32)"
    />
    <template #below>
      <p v-if="result.whyNotLikeliest">{{ result.whyNotLikeliest }}</p>
      <p v-if="drawn.length < result.classes.length" class="muted small">
        The table has the other {{ plural(result.classes.length - drawn.length, 'category', 'categories') }}.
      </p>
    </template>
  </FigureFrame>
</template>
