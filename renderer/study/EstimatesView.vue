<script setup lang="ts">
import { computed, ref } from 'vue';
import { lineSentence } from '@shared/study/print/lines';
import { estimatesSection } from '@shared/study/print/sections';
import type { StatisticalTable } from '@shared/study/result';
import SegmentedChoice from '../common/SegmentedChoice.vue';
import OddsRatioPlot from './OddsRatioPlot.vue';
import SectionCard from './SectionCard.vue';

/** With more lines than this, one category is shown at a time. */
const MOST_LINES = 42;
const forms = [
  { value: 'figures', label: 'Figures' },
  { value: 'sentences', label: 'Sentences' },
] as const;

const { table } = defineProps<{ table: StatisticalTable }>();
const form = ref<(typeof forms)[number]['value']>('figures');
const categories = computed(() => table.classes.filter((name) => name !== table.reference));
const oneAtATime = computed(
  () =>
    categories.value.length > 4 || (categories.value.length > 1 && table.coefficients.length > MOST_LINES),
);
const wanted = ref<string | null>(null);
const category = computed({
  get: () => categories.value.find((name) => name === wanted.value) ?? categories.value[0],
  set: (name) => (wanted.value = name),
});
const lines = computed(() =>
  table.coefficients.filter((line) => !oneAtATime.value || line.class === category.value),
);
</script>

<template>
  <label v-if="oneAtATime" class="field">
    Show
    <select v-model="category" aria-label="Category to show">
      <option v-for="name in categories" :key="name" :value="name">{{ name }}</option>
    </select>
    <span class="muted">Copying takes the lines of every category.</span>
  </label>
  <OddsRatioPlot :table :lines />
  <SectionCard
    :section="{ ...estimatesSection(table, lines), footnote: '' }"
    :whole="() => estimatesSection(table)"
  >
    <template #tools
      ><SegmentedChoice v-model="form" label="Show the estimates as" :choices="forms"
    /></template>
    <template v-if="form === 'sentences'" #default>
      <ul class="plain-list">
        <li v-for="(line, at) in lines" :key="at" :class="{ muted: line.column === null }">
          {{ lineSentence(table, line) }}
        </li>
      </ul>
    </template>
  </SectionCard>
</template>

<style scoped>
li {
  padding-block: 5px;
  border-top: 1px solid var(--line);
}
</style>
