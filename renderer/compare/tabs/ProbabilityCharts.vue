<script setup lang="ts">
import { computed } from 'vue';
import type { Calibration } from '@shared/evaluation/calibration';
import { methodNames } from '@shared/evaluation/methods';
import type { MethodResult, Result } from '@shared/compare/result';
import { count, fixed, percent, quoted } from '@shared/words/format';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import HintTip from '../../common/HintTip.vue';
import { useAnswer } from '../../engine/use-answer';
import { calibrationChart } from '../share-charts';

const { result, methods, allRows } = defineProps<{
  result: Result;
  methods: MethodResult[];
  allRows: boolean;
}>();
const { answer } = useAnswer('compare.probabilities', () => ({ fit: result.number, allRows }), {
  dependsOn: () => null,
});

const axes = computed((): [string, string] => {
  if (!result.threshold) return ['Confidence in its answer', 'Share that was right'];
  const name = quoted(result.classes[result.threshold.category]);
  return [`Probability of ${name}`, `Share that was ${name}`];
});
const titleOf = (index: number) =>
  result.threshold ? 'Calibration' : `${methodNames[methods[index].method]} calibration`;

const figures = ({ bins }: Calibration) => ({
  columns: [...axes.value, '95% interval', 'Rows'],
  rows: bins.map((bin) => [
    percent(bin.said, 1),
    percent(bin.happened, 1),
    `${percent(bin.low)} to ${percent(bin.high)}`,
    count(bin.rows),
  ]),
});
</script>

<template>
  <p>
    Can a probability be taken at its word? Points on the diagonal can. Below it the model says too much,
    above it too little.
  </p>
  <div v-if="answer" class="side-by-side">
    <FigureFrame
      v-for="(calibration, index) in answer.calibrations"
      :key="calibration.method"
      :title="titleOf(index)"
      hint="Held-out rows are grouped by the probability that they were given. The bars are 95% intervals."
      :figures="() => figures(calibration)"
    >
      <ChartCanvas
        :label="titleOf(index)"
        :recipe="(theme) => calibrationChart(calibration.bins, axes, theme)"
        :height="240"
      />
      <template #below>
        <p class="row">
          Off by {{ fixed(100 * calibration.error, 1) }} points on average. Log loss
          {{ fixed(methods[index].logLoss, 3) }}.
          <HintTip
            about="log loss"
            text="Log loss is the average of −ln(the probability given to the right category). Lower is better, and sure mistakes cost most."
          />
        </p>
      </template>
    </FigureFrame>
  </div>
</template>
