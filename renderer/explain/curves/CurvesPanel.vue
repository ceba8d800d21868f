<script setup lang="ts">
import { computed } from 'vue';
import { type Input, inputTitle } from '@shared/effects/inputs';
import type { Explained } from '@shared/messages/explain';
import EmptyState from '../../common/EmptyState.vue';
import { useAnswer } from '../../engine/use-answer';
import { useExplain } from '../explain-store';
import JobState from '../JobState.vue';
import CurveFigure from './CurveFigure.vue';

type Choice = Pick<Input, 'column' | 'reads'>;

const { model } = defineProps<{ model: Explained }>();
const explain = useExplain();
const names = model.fields.flatMap(({ name, kind }) => (kind === 'text' ? [] : name));
const ranking = useAnswer('explain.ranking', () => (names.length > 0 ? {} : null), { interrupt: true });

/** Those that matter most come first. A date also has one for each other way in which the model reads it. */
const groups = computed(() => {
  const { columns = [], unused = [], inputs = [] } = ranking.answer.value ?? {};
  const [drawable, idle] = [new Set(names), new Set(unused)];
  const inOrder = [...new Set([...columns.map(({ column }) => column), ...names])].filter((name) =>
    drawable.has(name),
  );
  const sides = inputs.filter(({ reads }) => reads !== 'value');
  const choicesOf = (name: string): Choice[] => [
    { column: name, reads: 'value' },
    ...sides.filter(({ column }) => column === name),
  ];
  return [
    { label: 'Most important first', choices: inOrder.filter((name) => !idle.has(name)).flatMap(choicesOf) },
    { label: 'Not used by the model', choices: inOrder.filter((name) => idle.has(name)).flatMap(choicesOf) },
  ].filter(({ choices }) => choices.length > 0);
});
const chosen = computed(() => {
  const choices = ranking.answer.value ? groups.value.flatMap((group) => group.choices) : [];
  return choices.find((choice) => inputTitle(choice) === explain.curve) ?? choices.at(0);
});
const title = computed({
  get: () => chosen.value && inputTitle(chosen.value),
  set: (name) => (explain.curve = name ?? null),
});
const {
  answer: curves,
  problem,
  pending,
  refresh,
} = useAnswer(
  'explain.curves',
  () => (chosen.value ? { column: chosen.value.column, reads: chosen.value.reads } : null),
  { interrupt: true },
);
const again = () => Promise.all([ranking.refresh(), refresh()]);
</script>

<template>
  <EmptyState
    v-if="names.length === 0"
    title="Text has no curves"
    message="A curve follows a number, date or category column, and this model learns from text alone."
  >
    <button class="button" @click="explain.tab = 'what-if'">Try a text on What if</button>
  </EmptyState>
  <template v-else>
    <label v-if="chosen" class="field">
      Along
      <select v-model="title">
        <optgroup v-for="{ label, choices } in groups" :key="label" :label>
          <option v-for="name in choices.map(inputTitle)" :key="name" :value="name">{{ name }}</option>
        </optgroup>
      </select>
    </label>
    <JobState lane="curves" :problem="ranking.problem.value ?? problem" @again="again" />
    <div v-if="curves" class="stack loose" :aria-busy="pending">
      <CurveFigure
        :key="JSON.stringify([curves.column, curves.reads, curves.classes, curves.sought])"
        :curves
      />
    </div>
  </template>
</template>
