<script setup lang="ts">
import { computed } from 'vue';
import { indexOfLargest } from '@shared/arrays/positions';
import { methodNames } from '@shared/evaluation/methods';
import { countRight, type Picture, type Point, scoresAt } from '@shared/explanation/walk/picture';
import { methods } from '@shared/model/model';
import { count, listed, quoted } from '@shared/words/format';
import { useProject } from '../../stores/project';
import { regionFigures, regionsFor } from './plane-chart';
import PlaneFigure from './PlaneFigure.vue';

const { picture } = defineProps<{ picture: Picture; ringed?: Point }>();
const project = useProject();
const colours = computed(() => project.coloursOf(picture.categories));

const sides = computed(() =>
  methods.map((method) => {
    const equations = picture.equations[method];
    const winners = new Set(picture.points.map((point) => indexOfLargest(scoresAt(equations, point))));
    const missed = picture.categories.filter((_, category) => !winners.has(category)).map(quoted);
    const right = `Right on ${count(countRight(picture.points, equations))} of these ${count(picture.points.length)} points.`;
    return {
      method,
      equations,
      words: missed.length > 0 ? `${right} It never answers ${listed(missed, 3, 'or')}.` : right,
    };
  }),
);
</script>

<template>
  <div class="side-by-side">
    <PlaneFigure
      v-for="{ method, equations, words } in sides"
      :key="method"
      :title="`Data, with ${methodNames[method].toLowerCase()}’s regions`"
      hint="Each colour covers where the method answers that category. These are the points that it learned from, so Compare has the fair score."
      :plane="{ ...picture, colours, ringed, regions: regionsFor(equations, picture.axes, colours) }"
      :figures="() => regionFigures(picture, equations)"
    >
      <p class="muted">{{ words }}</p>
    </PlaneFigure>
  </div>
</template>
