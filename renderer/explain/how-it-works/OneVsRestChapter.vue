<script setup lang="ts">
import { computed } from 'vue';
import { answersAt, type Point } from '@shared/explanation/walk/picture';
import { regionsOf } from '@shared/explanation/walk/regions';
import { sum } from '@shared/sum';
import { listed, percent, quoted } from '@shared/words/format';
import AnswerBars from './AnswerBars.vue';
import type { ChapterProps } from './chapter';
import ChapterWords from './ChapterWords.vue';
import { pointFigures } from './plane-chart';
import PlaneFigure from './PlaneFigure.vue';

const { walk, colours, point } = defineProps<ChapterProps>();
const answers = computed(() => answersAt(walk.picture, point));
const said = computed(() =>
  listed(walk.picture.categories.map((name, at) => `${percent(answers.value.raw[at])} for ${quoted(name)}`)),
);

/** A question says yes where its score beats 0. */
const regions = computed(() =>
  walk.picture.equations.oneVsRest.map((equation, at) => ({
    corners: regionsOf([equation, { start: 0, x: 0, y: 0 }], walk.picture.axes)[0],
    colour: colours[at],
  })),
);
const figures = () =>
  pointFigures(walk.picture, walk.picture.categories, (each: Point) => answersAt(walk.picture, each).raw);
</script>

<template>
  <ChapterWords title="One-vs-rest asks one yes/no question for each category">
    Each question has a sigmoid of its own. For {{ rowName }} the teaching model’s questions answer
    {{ said }}: together <strong>{{ percent(sum(answers.raw)) }}</strong>.
    <template v-if="colours.length > 2">
      They were learned apart, so nothing makes them add up to 100%. To get probabilities, each is divided by
      their sum.
    </template>
    <template v-else>
      With two categories one question is the other turned round, so they add up and both methods are one
      model. With three or more they do not.
    </template>
  </ChapterWords>
  <div class="side-by-side">
    <PlaneFigure
      title="Where each question says yes"
      hint="Where colours overlap, two questions say yes; where there is none, all say no. Click a point to work the sums for it."
      :plane="{ ...walk.picture, colours, regions, ringed: point }"
      :figures
    />
    <AnswerBars
      :title="`The answers for ${rowName}`"
      hint="The answers laid end to end. Probabilities must end exactly at 100%."
      :categories="walk.picture.categories"
      :colours
      :lines="[
        { name: 'Raw', answers: answers.raw },
        { name: 'Divided', answers: answers.divided },
      ]"
    />
  </div>
</template>
