<script setup lang="ts">
import { usePreferredReducedMotion } from '@vueuse/core';
import { computed, ref, useTemplateRef } from 'vue';
import type { FitLine } from '@shared/compare/fit-list';
import type { MatrixCell } from '@shared/compare/listed-rows';
import type { Result } from '@shared/compare/result';
import TabSet from '../common/TabSet.vue';
import CategoryTallies from './CategoryTallies.vue';
import { useFitting } from './fitting';
import MatrixPair from './matrix/MatrixPair.vue';
import AboutFit from './tabs/AboutFit.vue';
import CategoryReport from './tabs/CategoryReport.vue';
import DisagreeingRows from './tabs/DisagreeingRows.vue';
import FitsTable from './tabs/FitsTable.vue';
import MixUpRows from './tabs/MixUpRows.vue';
import ProbabilityCharts from './tabs/ProbabilityCharts.vue';
import TallyRows from './tabs/TallyRows.vue';

const { result, fits } = defineProps<{ result: Result; line: FitLine; fits: FitLine[] }>();
const allRows = defineModel<boolean>('allRows', { required: true });
const fitting = useFitting();
const details = useTemplateRef('details');
const motion = usePreferredReducedMotion();
const cell = ref<MatrixCell | null>(null);

/** With two categories the methods are one model, which is shown once. */
const methods = computed(() =>
  result.methods.filter(({ method }) => result.classes.length > 2 || method === result.method),
);
const tabs = computed(() =>
  (
    [
      { id: 'rows', title: 'Rows' },
      { id: 'report', title: 'By category' },
      { id: 'probabilities', title: 'Probabilities' },
      { id: 'disagree', title: 'Where they disagree' },
      { id: 'fits', title: `All fits (${fits.length})` },
      { id: 'about', title: 'About this fit' },
    ] as const
  ).filter(
    ({ id }) => (id !== 'disagree' || methods.value.length > 1) && (id !== 'report' || !result.several),
  ),
);
const tab = computed({
  get: () => tabs.value.find(({ id }) => id === fitting.tab)?.id ?? 'rows',
  set: (id) => (fitting.tab = id),
});

function pick(picked: MatrixCell): void {
  cell.value = picked;
  tab.value = 'rows';
  const top = details.value?.getBoundingClientRect().top ?? 0;
  if (top > window.innerHeight - 160)
    details.value?.scrollIntoView({
      block: 'center',
      behavior: motion.value === 'reduce' ? 'auto' : 'smooth',
    });
}
</script>

<template>
  <CategoryTallies
    v-if="result.several"
    :result="result"
    :several="result.several"
    :line="line"
    :cell="cell"
    @pick="pick"
  />
  <MatrixPair
    v-else
    v-model:all-rows="allRows"
    :result="result"
    :methods="methods"
    :line="line"
    :cell="cell"
    @pick="pick"
  />
  <div ref="details" class="details">
    <TabSet v-model="tab" label="Details of the fit" :tabs="tabs">
      <TallyRows
        v-if="tab === 'rows' && result.several"
        :result="result"
        :several="result.several"
        :line="line"
        :picked="cell"
      />
      <MixUpRows
        v-else-if="tab === 'rows'"
        v-model="cell"
        :result="result"
        :methods="methods"
        :line="line"
        :all-rows="allRows"
      />
      <CategoryReport v-else-if="tab === 'report'" :classes="result.classes" :methods="methods" />
      <ProbabilityCharts
        v-else-if="tab === 'probabilities'"
        :result="result"
        :methods="methods"
        :all-rows="allRows"
      />
      <DisagreeingRows v-else-if="tab === 'disagree'" :result="result" :line="line" :all-rows="allRows" />
      <FitsTable v-else-if="tab === 'fits'" :fits="fits" :shown="line.number" />
      <AboutFit v-else :result="result" :line="line" />
    </TabSet>
  </div>
</template>

<style scoped>
/* So that the page does not jump while a tab's answer is on its way. */
.details {
  min-height: 320px;
}
</style>
