<script setup lang="ts">
import { computed } from 'vue';
import type { Explained } from '@shared/messages/explain';
import EmptyState from '../../common/EmptyState.vue';
import { useAnswer } from '../../engine/use-answer';
import { useExplain } from '../explain-store';
import JobState from '../JobState.vue';
import CurveFigure from './CurveFigure.vue';

const { model } = defineProps<{ model: Explained }>();
const explain = useExplain();
const fields = model.fields.filter(({ kind }) => kind !== 'text');
const column = computed({
  get: () =>
    explain.curveColumn ?? (fields.find(({ kind }) => kind === 'number') ?? fields.at(0))?.name ?? null,
  set: (name) => (explain.curveColumn = name),
});
const {
  answer: curves,
  problem,
  pending,
  refresh,
} = useAnswer('explain.curves', () => (column.value === null ? null : { column: column.value }), {
  interrupt: true,
});
</script>

<template>
  <EmptyState
    v-if="column === null"
    title="Text has no curves"
    message="A curve follows a number, date or category column, and this model learns from text alone."
  >
    <button class="button" @click="explain.tab = 'what-if'">Try a text on What if</button>
  </EmptyState>
  <template v-else>
    <label class="field">
      Along
      <select v-model="column">
        <option v-for="{ name } in fields" :key="name" :value="name">{{ name }}</option>
      </select>
    </label>
    <JobState lane="curves" :problem @again="refresh" />
    <div v-if="curves" class="stack loose" :aria-busy="pending">
      <CurveFigure :key="JSON.stringify([curves.column, curves.classes])" :curves />
    </div>
  </template>
</template>
