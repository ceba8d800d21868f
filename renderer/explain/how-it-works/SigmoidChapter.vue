<script setup lang="ts">
import { computed, ref } from 'vue';
import { clearestQuestion, scoresAt } from '@shared/explanation/walk/picture';
import { sigmoid } from '@shared/model/probability';
import { count, fixed, percent, plural, quoted } from '@shared/words/format';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import type { ChapterProps } from './chapter';
import ChapterWords from './ChapterWords.vue';
import { pointFigures } from './plane-chart';
import { sigmoidChart } from './sigmoid-chart';

const { walk, colours, point } = defineProps<ChapterProps>();
const threshold = ref(0.5);
const asked = computed(() => clearestQuestion(walk.picture));
const category = computed(() => walk.picture.categories[asked.value]);
const scoreOf = (spot: typeof point) => scoresAt(walk.picture.equations.oneVsRest, spot)[asked.value];
const rows = computed(() =>
  walk.picture.points.map((each) => ({ score: scoreOf(each), isOwn: each.label === asked.value })),
);
const yeses = computed(() => rows.value.filter(({ score }) => sigmoid(score) >= threshold.value));
const figures = () =>
  pointFigures(walk.picture, ['Score', 'Probability'], (each) => [scoreOf(each), sigmoid(scoreOf(each))]);
</script>

<template>
  <ChapterWords title="A score becomes a probability, and a threshold makes it a decision">
    To ask “is this {{ quoted(category) }}?”, the teaching model multiplies each of a row’s values by a weight
    and adds them up. For {{ rowName }} that score is <strong>{{ fixed(scoreOf(point), 2) }}</strong>. An
    S-shaped curve, the sigmoid, squeezes any score between 0 and 1: here to
    <strong>{{ percent(sigmoid(scoreOf(point))) }}</strong>, so it takes the row
    <strong>{{ sigmoid(scoreOf(point)) >= threshold ? 'to be' : 'not to be' }} {{ quoted(category) }}</strong
    >.
  </ChapterWords>
  <FigureFrame
    title="The sigmoid"
    hint="The probability is 1 / (1 + e to the power of minus the score)."
    :figures
  >
    <ChartCanvas
      :label="`The probability of ${category} rises with the score, in an S shape`"
      :height="240"
      :recipe="
        (theme) =>
          sigmoidChart(theme, {
            category,
            colour: colours[asked],
            rows,
            threshold,
            ringed: scoreOf(point),
          })
      "
    />
    <template #below>
      <div class="row wrap">
        <label class="field"
          >Threshold <input v-model.number="threshold" type="range" min="0.05" max="0.95" step="0.05"
        /></label>
        <span role="status">
          From {{ percent(threshold) }} up it says {{ quoted(category) }}: to
          {{ plural(yeses.length, 'row') }}, rightly to
          {{ count(yeses.filter(({ isOwn }) => isOwn).length) }}.
        </span>
      </div>
    </template>
  </FigureFrame>
</template>
