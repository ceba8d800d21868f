<script setup lang="ts">
import type { OpenProject } from '@shared/messages/project';
import EmptyState from '../common/EmptyState.vue';
import ColumnSelect from '../compare/setup/ColumnSelect.vue';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';
import StudyResult from './StudyResult.vue';

defineProps<{ open: OpenProject }>();
const act = useAct();
const { answer: setup } = useAnswer('study.setup', () => ({}));
const setOutcome = (column: string | null) => column !== null && act('study.setOutcome', { column });
</script>

<template>
  <div v-if="setup" class="screen paged">
    <div class="toolbar">
      <label class="field">
        Outcome
        <ColumnSelect
          aria-label="Outcome"
          :model-value="setup.plan?.outcome ?? null"
          :columns="open.columns"
          prompt="Choose a column"
          @update:model-value="setOutcome"
        />
      </label>
    </div>
    <div class="content">
      <StudyResult v-if="setup.plan" :choices="setup.choices" />
      <EmptyState
        v-else
        title="What is linked to the outcome, and how surely?"
        message="Choose the outcome above. This screen then gives the odds ratios and tests for a write-up."
      />
    </div>
  </div>
</template>
