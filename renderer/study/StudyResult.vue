<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { headline } from '@shared/study/print/lines';
import { changesSection, fitSection, methodWords, testsSection } from '@shared/study/print/sections';
import type { StatisticalTable } from '@shared/study/result';
import type { TableChoices } from '@shared/project/schemas/table-choices';
import { onEngineEvent } from '../engine/events';
import { useAnswer } from '../engine/use-answer';
import JobState from '../explain/JobState.vue';
import EstimatesView from './EstimatesView.vue';
import SectionCard from './SectionCard.vue';
import TableNotes from './TableNotes.vue';
import TableToolbar from './TableToolbar.vue';

defineProps<{ choices: TableChoices }>();
const { answer, problem, pending, refresh } = useAnswer('study.result', () => ({}), {
  interrupt: true,
});

/** The estimates come first. They stay if the tests are cancelled. */
const early = shallowRef<StatisticalTable | null>(null);
// Events and answers travel apart, so the estimates can arrive after the whole table has.
onEngineEvent('earlyStudy', (table) => {
  if (pending.value) early.value = table;
});
watch([answer, problem], () => {
  if (answer.value || (problem.value && problem.value.code !== 'cancelled')) early.value = null;
});
const table = computed(() => early.value ?? answer.value);
const words = computed(() => table.value && headline(table.value));
const fit = computed(() => table.value && fitSection(table.value));
</script>

<template>
  <TableToolbar v-if="table" :table :choices :stale="pending && !early" />
  <JobState lane="study" :problem @again="refresh" />
  <div v-if="table" class="stack loose" :aria-busy="pending && !early">
    <div>
      <p class="lead">{{ words?.lead ?? 'The estimates are in. The tests of the columns take longer.' }}</p>
      <p class="muted">{{ words?.detail }} {{ methodWords(table) }}</p>
    </div>
    <TableNotes :notes="table.notes" />
    <EstimatesView :table />
    <div class="side-by-side">
      <SectionCard v-if="table.modelTest" :section="testsSection(table)" />
      <SectionCard v-if="fit" :section="fit" />
    </div>
    <SectionCard :section="changesSection(table)" />
  </div>
</template>
