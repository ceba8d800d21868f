<script setup lang="ts">
import { computed } from 'vue';
import { adjustedName, oddsPhrase, readableEffect } from '@shared/study/print/lines';
import type { Coefficient, StatisticalTable } from '@shared/study/result';
import { count, quoted, shortened } from '@shared/words/format';
import ChartCanvas from '../charts/ChartCanvas.vue';
import FigureFrame from '../charts/FigureFrame.vue';
import type { ChartTheme } from '../charts/theme';
import { heightFor } from '../explain/bar-chart';
import { oddsRatioChart } from './odds-ratio-chart';
import { useStudy } from './study-store';

const MOST_DRAWN = 40;
const LABEL_LETTERS = 56;

const { table, lines } = defineProps<{ table: StatisticalTable; lines: Coefficient[] }>();
const view = useStudy();

const effects = computed(() =>
  lines.map((line) => {
    const effect = readableEffect(table, line);
    const name = adjustedName(table, line, effect.step);
    // The middle of such a name is the value, which alone tells it from the lines beside it.
    const brief =
      !('given' in line) && line.level && `${shortened(line.column ?? '', 20)}: ${shortened(line.level, 26)}`;
    return {
      ...effect,
      category: line.class ?? `higher ${table.target}`,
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
  const hasLegend = new Set(lines.map((line) => line.class)).size > 1;
  return (hasLegend ? 36 : 8) + heightFor(names, 8 + (13 * drawn.value.length) / names);
});
const recipe = (theme: ChartTheme) =>
  oddsRatioChart(theme, drawn.value, (name) => (table.ordered ? theme.accent : view.colourOf(table, name)));
const title = computed(() =>
  lines.every((line) => line.class === lines[0].class)
    ? `What multiplies ${oddsPhrase(table, lines[0].class)}`
    : `Odds ratios against ${quoted(table.reference ?? '')}`,
);

const figures = () => ({
  columns: ['Column', 'Category', 'Odds ratio', '95% interval'],
  rows: effects.value.map(({ name, category, words }) => [name, category, words.ratio, words.interval]),
});
</script>

<template>
  <FigureFrame
    :title
    hint="Odds ratios, with the other columns held equal. Right of 1, the category becomes likelier; left of 1, less likely. Each line is a 95% interval. One that reaches the edge goes on beyond it."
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
