<script setup lang="ts">
import { computed, ref } from 'vue';
import { type Equation, relativeTo, scoresAt } from '@shared/explanation/walk/picture';
import { softmax } from '@shared/model/probability';
import { figure, fixed, percent, plural, quoted } from '@shared/words/format';
import FiguresTable from '../../common/FiguresTable.vue';
import type { ChapterProps } from './chapter';
import ChapterWords from './ChapterWords.vue';

const { walk, point, rowName } = defineProps<ChapterProps>();
const chosen = ref(0);
const reference = computed(() => Math.min(chosen.value, walk.picture.categories.length - 1));

function tableOf(equations: Equation[]) {
  const { categories, axes, basis } = walk.picture;
  const scores = scoresAt(equations, point);
  const probabilities = softmax(scores);
  const weighed = basis === 'one' ? 1 : 2;
  return {
    columns: [
      'Category',
      'Start',
      ...axes.slice(0, weighed).map(({ name }) => `× ${name}`),
      `Score of ${rowName}`,
      'Probability',
    ],
    rows: equations.map(({ start, x, y }, at) => [
      categories[at],
      ...[start, x, y].slice(0, weighed + 1).map((weight) => figure(weight)),
      fixed(scores[at], 2),
      percent(probabilities[at], 1),
    ]),
  };
}
</script>

<template>
  <ChapterWords title="Only the differences between scores matter">
    Subtract one category’s equation from all of them and its own becomes 0, which leaves
    {{ plural(colours.length - 1, 'equation') }} for {{ colours.length }} categories. The scores change, but
    no probability does. That is why Study has a reference category, and why you may pick any.
  </ChapterWords>
  <section class="card stack">
    <h3>One equation for each category</h3>
    <FiguresTable label="The equations as fitted" :figures="tableOf(walk.picture.equations.multinomial)" />
  </section>
  <section class="card stack">
    <h3 class="row">
      <label class="field">
        After subtracting that of
        <select v-model="chosen">
          <option v-for="(name, at) in walk.picture.categories" :key="name" :value="at">{{ name }}</option>
        </select>
      </label>
    </h3>
    <FiguresTable
      :label="`The equations against ${quoted(walk.picture.categories[reference])}`"
      :figures="tableOf(relativeTo(walk.picture.equations.multinomial, reference))"
    />
  </section>
</template>

<style scoped>
section :deep(table) {
  min-width: 560px;
  table-layout: fixed;
}

section :deep(.table th) {
  overflow-wrap: anywhere;
  white-space: normal;
}
</style>
