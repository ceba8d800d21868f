<script setup lang="ts">
import { computed } from 'vue';
import type { Ranking } from '@shared/explanation/ranking';
import { rankingFootnote, rankingWords } from '@shared/explanation/sentences';
import { fixed, percent } from '@shared/words/format';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import type { ChartTheme } from '../../charts/theme';
import { barChart, heightFor } from '../bar-chart';

const { ranking } = defineProps<{ ranking: Ranking }>();
const words = computed(() => rankingWords(ranking));

function recipe(theme: ChartTheme) {
  const bars = ranking.columns.map(({ column, lossRise, clear, accuracyWithout }) => ({
    name: column,
    value: lossRise,
    colour: clear ? theme.accent : theme.lineStrong,
    words: `${percent(accuracyWithout, 1)} right without it, ${percent(ranking.accuracy, 1)} with it`,
  }));
  return barChart(theme, bars, { title: 'How much worse the probabilities get (rise in log loss)' });
}

const figures = () => ({
  columns: ['Left out', 'Rise in log loss', 'Clearly missed', 'Right answers'],
  rows: [
    ['Nothing', '', '', percent(ranking.accuracy, 1)],
    ...ranking.columns.map(({ column, lossRise, clear, accuracyWithout }) => [
      column,
      fixed(lossRise, 4),
      clear ? 'yes' : 'no',
      percent(accuracyWithout, 1),
    ]),
  ],
});
</script>

<template>
  <div>
    <p class="lead">{{ words.lead }}</p>
    <p class="muted">{{ words.detail }}</p>
  </div>
  <FigureFrame
    title="What is lost without each column"
    hint="The model is fitted again without one column at a time and scored on rows that it did not learn from. Log loss grows when the right category gets less probability."
    :figures
  >
    <ChartCanvas
      :label="`Columns by how much they are missed. ${words.lead}`"
      :recipe
      :height="heightFor(ranking.columns.length, ranking.columns.length > 8 ? 24 : 32)"
    />
    <template #below>
      <p class="muted small">
        <template v-if="ranking.columns.some(({ clear }) => !clear)">Grey bars could be chance.</template>
        {{ rankingFootnote(ranking) }}
      </p>
    </template>
  </FigureFrame>
</template>
