<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Counts } from '@shared/prediction/counts/counts';
import { countsPages, countsSection, countsSentences, countsTitle } from '@shared/prediction/counts/words';
import { TOTALS_EXPLAINED } from '@shared/prediction/totals/words';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import SectionCard from '../../study/SectionCard.vue';
import { countsChart } from './counts-chart';

const { counts } = defineProps<{ counts: Counts }>();
const sentences = computed(() => countsSentences(counts));
const section = computed(() => ({ ...countsSection(counts), title: 'The figures', hint: TOTALS_EXPLAINED }));
const shown = ref<string | null>(null);
const recipe = computed(() => {
  const place = counts.categories.findIndex(({ name }) => name === shown.value);
  return countsChart(counts, place < 0 ? null : place);
});
</script>

<template>
  <div aria-live="polite">
    <h3 class="lead">{{ sentences[0] }}</h3>
    <p v-for="words in sentences.slice(1)" :key="words">{{ words }}</p>
  </div>
  <FigureFrame
    :title="countsTitle(counts)"
    :figures="() => ({ columns: section.headings, rows: section.rows })"
  >
    <template #heading>
      <select v-model="shown" aria-label="Categories in the chart">
        <option :value="null">All categories</option>
        <option v-for="{ name } in counts.categories" :key="name" :value="name">{{ name }}</option>
      </select>
    </template>
    <ChartCanvas :label="countsTitle(counts)" :recipe="recipe" :height="300" />
  </FigureFrame>
  <SectionCard :section="section" :whole="() => countsPages(counts)" />
</template>

<style scoped>
select {
  max-width: 280px;
}

:deep(td) {
  white-space: nowrap;
}
</style>
