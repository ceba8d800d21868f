<script setup lang="ts">
import { computed } from 'vue';
import { answersAt, scoresAt } from '@shared/explanation/walk/picture';
import { sum } from '@shared/sum';
import { figure, fixed, percent } from '@shared/words/format';
import FiguresTable from '../../common/FiguresTable.vue';
import AnswerBars from './AnswerBars.vue';
import type { ChapterProps } from './chapter';
import ChapterWords from './ChapterWords.vue';

const { walk, point } = defineProps<ChapterProps>();
const answers = computed(() => answersAt(walk.picture, point));
const lines = computed(() => [
  { name: 'One-vs-rest, divided by its sum', answers: answers.value.divided },
  { name: 'Softmax over one-vs-rest’s scores', answers: answers.value.softmaxOfSeparate },
  { name: 'True multinomial', answers: answers.value.multinomial },
]);
const sums = computed(() => {
  const scores = scoresAt(walk.picture.equations.multinomial, point);
  const powers = scores.map(Math.exp);
  const rows = walk.picture.categories.map((name, at) => [
    name,
    fixed(scores[at], 2),
    figure(powers[at]),
    percent(answers.value.multinomial[at], 1),
  ]);
  return {
    columns: ['Category', 'Multinomial’s score', 'e to that power', 'Share of the sum'],
    rows: [...rows, ['Together', '', figure(sum(powers)), percent(1, 1)]],
  };
});
</script>

<template>
  <ChapterWords title="Softmax turns scores into probabilities that add up to 100%">
    It raises e (about 2.718) to the power of each score, and gives each category its share of the sum. The
    multinomial model learns all its scores together, for softmax. Putting softmax on top of one-vs-rest’s
    scores is often mistaken for that, but gives other numbers.
  </ChapterWords>
  <AnswerBars
    :title="`Three answers for ${rowName}`"
    hint="Pigeonhole compares the first with the last. The middle one is shown only here."
    :categories="walk.picture.categories"
    :colours
    :lines
  />
  <FiguresTable class="card" :label="`Softmax worked out for ${rowName}`" :figures="sums" />
</template>
