<script setup lang="ts">
import { computed } from 'vue';
import type { Push, WhatIf } from '@shared/explanation/what-if';
import { figure, fixed, quoted, shortened } from '@shared/words/format';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import type { ChartTheme } from '../../charts/theme';
import { useProject } from '../../stores/project';
import { barChart, heightFor } from '../bar-chart';

const MOST_DRAWN = 8;

const { result } = defineProps<{ result: WhatIf }>();
const category = defineModel<string | null>('category', { required: true });
const project = useProject();

const towards = computed(() => result.classes[result.towards]);
const rival = computed(() => (result.rival === null ? null : result.classes[result.rival]));
const drawn = computed(() => result.pushes.slice(0, MOST_DRAWN));
const nameOf = ({ column, together, word }: Push) =>
  word === null ? [column, together ?? []].flat().join('\n') : quoted(word);
const lineHeight = computed(() => (drawn.value.some(({ together }) => together) ? 32 : 22));

function recipe(theme: ChartTheme) {
  const against = rival.value === null ? theme.lineStrong : project.colourOf(rival.value);
  const bars = drawn.value.map((push) => ({
    name: nameOf(push),
    value: push.amount,
    colour: push.amount > 0 ? project.colourOf(towards.value) : against,
    words: `Multiplies the odds by ${figure(Math.exp(push.amount))}`,
  }));
  const title = `← ${shortened(rival.value ?? 'the rest', 18)}      ${shortened(towards.value, 18)} →`;
  return barChart(theme, bars, { title, reach: Math.max(0.5, Math.abs(drawn.value[0]?.amount ?? 0)) });
}

const figures = () => ({
  columns: ['Value of', 'Push (log odds)', 'Multiplies the odds by'],
  rows: result.pushes.map((push) => [nameOf(push), fixed(push.amount, 3), figure(Math.exp(push.amount))]),
});
</script>

<template>
  <FigureFrame
    title="What pushed it there"
    hint="How far each value moves the log odds between the two categories, in the model in use. A column is set against the average row, columns that act together in this row stand together, and a word against the same text without it."
    :figures
  >
    <template #above>
      <label class="row wrap">
        Towards
        <select v-model="category" aria-label="Towards">
          <option :value="null">{{ result.classes[result.answers[0].predicted] }} (the answer)</option>
          <option v-for="name in result.classes" :key="name" :value="name">{{ name }}</option>
        </select>
        <span class="clip">rather than {{ rival === null ? 'the rest' : quoted(rival) }}</span>
      </label>
    </template>
    <ChartCanvas
      v-if="drawn.length > 0"
      :label="`What pushes this row towards ${towards}, or away from it`"
      :recipe
      :height="heightFor(drawn.length, lineHeight)"
    />
    <p v-else class="muted">Type a text to see which of its words push.</p>
  </FigureFrame>
</template>
