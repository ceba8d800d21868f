<script setup lang="ts">
import { computed } from 'vue';
import type { OpenProject } from '@shared/messages/project';
import CalloutNote from '../common/CalloutNote.vue';
import TaskProgress from '../common/TaskProgress.vue';
import { useAnswer } from '../engine/use-answer';
import EarlyMatrices from './EarlyMatrices.vue';
import FitResult from './FitResult.vue';
import { useFitting } from './fitting';
import BeforeFit from './setup/BeforeFit.vue';
import FitToolbar from './setup/FitToolbar.vue';
import TestColumns from './setup/TestColumns.vue';
import FitsTable from './tabs/FitsTable.vue';

const { open } = defineProps<{ open: OpenProject }>();
const fitting = useFitting();
const { answer: setup } = useAnswer('compare.setup', () => ({}));
const { answer: fits } = useAnswer('compare.fits', () => ({}));

const shown = computed(
  () =>
    fits.value?.find(({ number }) => number === fitting.picked) ??
    fits.value?.find(({ target }) => target === open.target?.name),
);
</script>

<template>
  <div class="screen paged">
    <FitToolbar v-if="setup" :open="open" :setup="setup" />
    <div v-if="setup && fits" class="content">
      <CalloutNote
        v-if="fitting.problem && fitting.problem.message !== setup.obstacle?.message"
        tone="problem"
        >{{ fitting.problem.message }}</CalloutNote
      >
      <TestColumns v-if="!fitting.running" />
      <TaskProgress lane="fit" />
      <EarlyMatrices v-if="fitting.running && fitting.early" :early="fitting.early" />
      <FitResult v-else-if="shown" :aria-busy="fitting.running" :line="shown" :fits="fits" :setup="setup" />
      <template v-else-if="!fitting.running">
        <BeforeFit :open="open" :setup="setup" />
        <section v-if="fits.length > 0" class="stack">
          <h2>Fits for other columns</h2>
          <FitsTable :fits="fits" :shown="null" />
        </section>
      </template>
    </div>
  </div>
</template>
