<script setup lang="ts">
import { computed, ref } from 'vue';
import type { FitLine } from '@shared/compare/fit-list';
import type { Setup } from '@shared/compare/setup';
import CalloutNote from '../common/CalloutNote.vue';
import { useAnswer } from '../engine/use-answer';
import FitStanding from './FitStanding.vue';
import HeldOutPanels from './HeldOutPanels.vue';
import FitsTable from './tabs/FitsTable.vue';
import VerdictLines from './VerdictLines.vue';

const { line } = defineProps<{ line: FitLine; fits: FitLine[]; setup: Setup }>();
const allRows = ref(false);
const { answer: result, problem } = useAnswer('compare.result', () => ({
  fit: line.number,
  allRows: allRows.value,
}));
const current = computed(() => (result.value?.number === line.number ? result.value : null));
</script>

<template>
  <div class="stack loose">
    <CalloutNote v-if="problem" tone="problem">{{ problem.message }}</CalloutNote>
    <template v-else-if="current">
      <FitStanding :result="current" :line="line" :fits="fits" :setup="setup">
        <VerdictLines :result="current" />
      </FitStanding>
      <HeldOutPanels
        v-if="current.methods.length > 0"
        :key="`${line.number} ${line.date}`"
        v-model:all-rows="allRows"
        :result="current"
        :line="line"
        :fits="fits"
      />
      <FitsTable v-else :fits="fits" :shown="line.number" />
    </template>
  </div>
</template>
