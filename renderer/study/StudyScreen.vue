<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { OpenProject } from '@shared/messages/project';
import type { StatisticalTable } from '@shared/study/result';
import { quoted } from '@shared/words/format';
import CalloutNote from '../common/CalloutNote.vue';
import EmptyState from '../common/EmptyState.vue';
import TaskProgress from '../common/TaskProgress.vue';
import { onEngineEvent } from '../engine/events';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';
import { useNavigation } from '../stores/navigation';
import EarlyEstimates from './EarlyEstimates.vue';
import { useStudy } from './study-store';
import StudyParts from './StudyParts.vue';
import StudyToolbar from './StudyToolbar.vue';

/** Estimates that the rest of the study follows sooner than this would only flicker. */
const EARLY_AFTER = 2000;

defineProps<{ open: OpenProject }>();
const act = useAct();
const navigation = useNavigation();
const view = useStudy();
const { answer: setup } = useAnswer('study.setup', () => ({}));
const plan = computed(() => setup.value?.plan ?? null);
const {
  answer: study,
  problem,
  pending,
  refresh,
} = useAnswer('study.result', () => (plan.value ? {} : null), {
  interrupt: true,
});

/** They stay if the rest is cancelled. */
const early = shallowRef<StatisticalTable | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;
onEngineEvent('earlyStudy', (table) => {
  clearTimeout(timer);
  timer = setTimeout(() => pending.value && (early.value = table), EARLY_AFTER);
});
watch([study, problem], () => {
  if (study.value || (problem.value && problem.value.code !== 'cancelled')) early.value = null;
});
</script>

<template>
  <div v-if="setup" class="screen paged">
    <StudyToolbar :open :setup :study :stale="pending" />
    <div class="content">
      <TaskProgress lane="study" />
      <EmptyState
        v-if="!plan"
        title="What is linked to the outcome, and how surely?"
        message="Choose the outcome above. This screen then describes the sample, estimates odds ratios and checks them, for a paper or a thesis."
      />
      <EmptyState
        v-else-if="problem?.code === 'no-usable-column'"
        :title="`What may be linked to ${quoted(plan.outcome)}?`"
        message="Tick the columns that belong in your model."
      >
        <button class="button primary" @click="view.columnsOpen = true">Choose columns</button>
      </EmptyState>
      <CalloutNote v-else-if="problem?.code === 'cancelled'">
        Stopped before it was finished.
        <template #actions><button class="button" @click="refresh">Start again</button></template>
      </CalloutNote>
      <CalloutNote v-else-if="problem" tone="warning">
        {{ problem.message }}
        <template #actions>
          <button
            v-if="['ordered-separation', 'no-order'].includes(problem.code)"
            class="button"
            @click="act('study.changePlan', { ordered: false })"
          >
            Take as unordered
          </button>
          <button v-if="setup.columns.length > 0" class="button" @click="view.columnsOpen = true">
            Choose columns
          </button>
          <button class="button" @click="navigation.go('data')">Go to Data</button>
        </template>
      </CalloutNote>
      <EarlyEstimates v-if="early" :table="early" />
      <StudyParts v-else-if="study" :study :aria-busy="pending" />
    </div>
  </div>
</template>
