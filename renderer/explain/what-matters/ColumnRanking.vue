<script setup lang="ts">
import { computed } from 'vue';
import {
  points,
  type Ranking,
  rankingFigures,
  rankingFootnote,
  rankingWords,
} from '@shared/explanation/ranking';
import { percent } from '@shared/words/format';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import type { ChartTheme } from '../../charts/theme';
import { barChart, heightFor } from '../bar-chart';

const { ranking } = defineProps<{ ranking: Ranking }>();
const words = computed(() => rankingWords(ranking));

function recipe(theme: ChartTheme) {
  const bars = ranking.columns.map(({ column, shift, changed }) => ({
    name: column,
    value: 100 * shift,
    colour: theme.accent,
    words: `${points(shift)}. Without it ${percent(changed, 1)} of rows get another answer`,
  }));
  return barChart(theme, bars, { title: 'Percentage points, on average' });
}
</script>

<template>
  <div>
    <p class="lead">{{ words.lead }}</p>
    <p class="muted">{{ words.detail }}</p>
  </div>
  <FigureFrame
    v-if="ranking.columns.length > 0"
    title="How far each column moves the probabilities"
    hint="A column’s whole effect, with its curve and its combinations, is taken out of the model in use. The bar is how far a row’s probability then moves. It shows what the model goes by, not what causes the outcome."
    :figures="() => rankingFigures(ranking)"
  >
    <ChartCanvas
      :label="`Columns by how far they move the answer. ${words.lead}`"
      :recipe
      :height="heightFor(ranking.columns.length, ranking.columns.length > 8 ? 24 : 32)"
    />
    <template #below>
      <p class="muted small">{{ rankingFootnote(ranking) }}</p>
    </template>
  </FigureFrame>
</template>
