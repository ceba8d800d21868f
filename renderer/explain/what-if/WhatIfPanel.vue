<script setup lang="ts">
import { computed, ref } from 'vue';
import { methodNames } from '@shared/evaluation/methods';
import type { Explained } from '@shared/messages/explain';
import { chance as chanceText, listed, quoted, shortened } from '@shared/words/format';
import { useAnswer } from '../../engine/use-answer';
import { useExplain } from '../explain-store';
import JobState from '../JobState.vue';
import AnswerFigure from './AnswerFigure.vue';
import PushFigure from './PushFigure.vue';
import RowForm from './RowForm.vue';

defineProps<{ model: Explained }>();
const explain = useExplain();
const category = ref<string | null>(null);
const {
  answer: result,
  problem,
  refresh,
} = useAnswer('explain.whatIf', () => ({
  cells: explain.cells,
  category: category.value,
}));

const hasLongNames = computed(() => result.value?.classes.some((name) => name.length > 14));
const lead = computed(() => {
  if (!result.value) return '';
  const { classes, answers, given } = result.value;
  const withChance = (place: number) =>
    `${quoted(shortened(classes[place], 48))} (${chanceText(answers[0].probabilities[place])})`;
  if (given) return `The model says ${listed(given.map(withChance))}.`;
  const [own, ...others] = answers.map(({ method, predicted, probabilities }) => ({
    method: methodNames[method],
    name: quoted(shortened(classes[predicted], 48)),
    chance: chanceText(probabilities[predicted]),
  }));
  if (others.length === 0) return `The model says ${own.name}, at ${own.chance}.`;
  const seconding = others.map(
    ({ method, name, chance }) => `${method} ${name === own.name ? 'agrees' : `says ${name}`}, at ${chance}.`,
  );
  return [`${own.method} says ${own.name}, at ${own.chance}.`, ...seconding].join(' ');
});
</script>

<template>
  <p class="lead" :class="{ long: hasLongNames }" role="status">{{ lead }}&nbsp;</p>
  <div class="panes">
    <RowForm :model :oddities="result?.oddities ?? []" :following="new Map(result?.following)" />
    <div class="results stack loose">
      <template v-if="result">
        <AnswerFigure :result />
        <PushFigure v-model:category="category" :result />
      </template>
      <JobState v-else :problem @again="refresh" />
    </div>
  </div>
</template>

<style scoped>
.panes {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  align-items: start;
}

.panes > * {
  flex: 2 1 280px;
}

.panes > .results {
  flex: 3 1 400px;
}

/* Two lines from the start, so that a slider does not move under the pointer when the answer changes. */
.long {
  min-height: 2.8em;
}
</style>
