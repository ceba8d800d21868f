<script setup lang="ts">
import { computed } from 'vue';
import { lineName, readableEffect } from '@shared/study/print/lines';
import type { Coefficient, StatisticalTable } from '@shared/study/result';
import { count, quoted, shortened } from '@shared/words/format';
import ChartCanvas from '../charts/ChartCanvas.vue';
import FigureFrame from '../charts/FigureFrame.vue';
import type { ChartTheme } from '../charts/theme';
import { useProject } from '../stores/project';
import { heightFor } from '../explain/bar-chart';
import { oddsRatioChart } from './odds-ratio-chart';

const MOST_DRAWN = 40;
const LABEL_LETTERS = 48;

const { table, lines } = defineProps<{ table: StatisticalTable; lines: Coefficient[] }>();
const project = useProject();

const effects = computed(() =>
  lines
    .filter(({ column }) => column !== null)
    .map((line) => {
      const effect = readableEffect(table, line);
      const name = lineName(table, line, effect.step);
      // The middle of such a name is the value, which alone tells it from the lines beside it.
      const brief = line.level && `${shortened(line.column ?? '', 20)}: ${shortened(line.level, 26)}`;
      return {
        ...effect,
        category: line.class,
        name,
        label: brief && name.length > LABEL_LETTERS ? brief : shortened(name, LABEL_LETTERS),
        strength: line.wald,
      };
    }),
);
const drawn = computed(() => {
  const clearest = new Set([...effects.value].sort((a, b) => b.strength - a.strength).slice(0, MOST_DRAWN));
  return effects.value.filter((effect) => clearest.has(effect));
});
const height = computed(() => {
  const names = new Set(drawn.value.map(({ name }) => name)).size;
  return 36 + heightFor(names, 8 + (13 * drawn.value.length) / names);
});
const recipe = (theme: ChartTheme) => oddsRatioChart(theme, drawn.value, project.colourOf);

const figures = () => ({
  columns: ['Column', 'Category', 'Odds ratio', '95% interval'],
  rows: effects.value.map(({ name, category, words }) => [name, category, words.ratio, words.interval]),
});
</script>

<template>
  <FigureFrame
    :title="`Odds ratios against ${quoted(table.reference)}`"
    hint="Right of 1, the category becomes likelier than the reference; left of 1, less likely. Each line is a 95% interval. One that reaches the edge goes on beyond it."
    :figures
  >
    <ChartCanvas label="Odds ratios with their 95% intervals" :recipe :height />
    <template #below>
      <p class="muted small">
        A hollow point’s interval takes in 1, which is no effect.
        <template v-if="drawn.length < effects.length">
          The {{ count(drawn.length) }} clearest of {{ count(effects.length) }} lines are drawn.
        </template>
      </p>
    </template>
  </FigureFrame>
</template>
