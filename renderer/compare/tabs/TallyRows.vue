<script setup lang="ts">
import { computed } from 'vue';
import { indexOfLargest } from '@shared/arrays/positions';
import type { FitLine } from '@shared/compare/fit-list';
import type { MatrixCell } from '@shared/compare/listed-rows';
import type { Result } from '@shared/compare/result';
import type { SeveralResult } from '@shared/compare/several';
import { NONE_OF_THESE } from '@shared/table/picks';
import { quoted } from '@shared/words/format';
import HeldOutRows from './HeldOutRows.vue';

/** The rows behind one figure of the tallies: the one picked, or else the category that is missed most. */
const { result, several, picked } = defineProps<{
  result: Result;
  several: SeveralResult;
  line: FitLine;
  picked: MatrixCell | null;
}>();

const cell = computed((): MatrixCell => {
  const missed = several.categories.map((tally, at) =>
    result.classes[at] === NONE_OF_THESE ? -1 : tally.missed,
  );
  const category = indexOfLargest(missed);
  return picked ?? { method: result.method, actual: category, predicted: category, tally: 'missed' };
});
const caption = computed(() => {
  const name = quoted(result.classes[cell.value.actual]);
  if (cell.value.tally === 'found') return `Rows that have ${name}, and were given it.`;
  if (cell.value.tally === 'missed') return `Rows that have ${name}, and were not given it.`;
  return `Rows that were given ${name}, and do not have it.`;
});
</script>

<template>
  <p>{{ caption }} <span class="muted">Pick another figure above to see its rows.</span></p>
  <HeldOutRows :key="JSON.stringify(cell)" :result="result" :line="line" :all-rows="false" :cell="cell" />
</template>
