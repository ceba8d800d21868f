<script setup lang="ts">
import { type Point, scoresAt } from '@shared/explanation/walk/picture';
import { softmax } from '@shared/model/probability';
import type { ChapterProps } from './chapter';
import ChapterWords from './ChapterWords.vue';
import MethodRegions from './MethodRegions.vue';
import { pointFigures } from './plane-chart';
import PlaneFigure from './PlaneFigure.vue';
import { probabilityView, scoreView } from './views';

const { walk } = defineProps<ChapterProps>();
const scoresOf = (point: Point) => scoresAt(walk.picture.equations.multinomial, point);
</script>

<template>
  <ChapterWords title="The same points, as data, as scores and as probabilities">
    The weights stretch and turn the data until each category has a direction of its own. Softmax then
    squeezes everything
    {{ colours.length > 2 ? 'into a triangle, whose corners are' : 'onto a line, whose ends are' }} certainty.
    The ring follows {{ rowName }}; click another point to follow that.
  </ChapterWords>
  <MethodRegions :picture="walk.picture" :ringed="point" />
  <div class="side-by-side">
    <PlaneFigure
      title="Scores"
      hint="Each of multinomial’s scores pulls a point towards that category’s side. Where the borders meet, the scores are equal."
      :plane="scoreView(walk.picture, colours, point)"
      :figures="() => pointFigures(walk.picture, walk.picture.categories, scoresOf)"
    />
    <PlaneFigure
      title="Probabilities"
      hint="The nearer a point is to a category’s corner, the higher its probability of that category."
      :plane="probabilityView(walk.picture, colours, point)"
      :figures="() => pointFigures(walk.picture, walk.picture.categories, (each) => softmax(scoresOf(each)))"
    />
  </div>
  <template v-if="walk.whole">
    <ChapterWords :title="`With all ${walk.whole.categories.length} categories`">
      One-vs-rest must part each category from all the others with one straight line. For a category that lies
      between others there is no such line, so its region can shrink or vanish. Multinomial only needs a line
      between each pair.
    </ChapterWords>
    <MethodRegions :picture="walk.whole" />
  </template>
</template>
