<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { type Confusion, reportOf } from '@shared/evaluation/confusion';
import type { Result } from '@shared/compare/result';
import { fixed, percent, quoted } from '@shared/words/format';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import type { ChartTheme } from '../../charts/theme';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import { rocChart } from '../share-charts';

const { result, threshold, confusion, allRows } = defineProps<{
  result: Result;
  threshold: NonNullable<Result['threshold']>;
  confusion: Confusion;
  allRows: boolean;
}>();
const act = useAct();
const { answer } = useAnswer('compare.probabilities', () => ({ fit: result.number, allRows }), {
  dependsOn: () => null,
});

const name = computed(() => quoted(result.classes[threshold.category]));
const here = computed(() => {
  const { categories } = reportOf(confusion);
  return {
    found: categories[threshold.category].recall ?? 0,
    falseAlarms: 1 - (categories[1 - threshold.category].recall ?? 1),
  };
});
const points = computed(() => answer.value?.roc?.points ?? []);

/** Leads the engine's answer while the slider moves, and follows it otherwise, as after an undo. */
const hundredths = ref(0);
const moving = ref(false);
let sending = false;
watch(
  () => threshold.value,
  (value) => moving.value || (hundredths.value = Math.round(100 * value)),
  { immediate: true },
);

/** One request at a time: on a large sheet the slider moves faster than the matrix can follow. */
async function move(): Promise<void> {
  if (sending) return;
  sending = true;
  for (let sent = -1; sent !== hundredths.value;) {
    sent = hundredths.value;
    await act('compare.setThreshold', {
      fit: result.number,
      category: threshold.category,
      threshold: sent / 100,
    });
  }
  sending = false;
}

const recipe = (theme: ChartTheme) => rocChart(points.value, here.value, theme);
const figures = () => ({
  columns: ['Threshold', 'Found', 'False alarms'],
  rows: points.value.map((point) =>
    [point.threshold, point.found, point.falseAlarms].map((share) => percent(share, 1)),
  ),
});
</script>

<template>
  <FigureFrame
    title="Threshold and ROC curve"
    hint="A lower threshold finds more (sensitivity) and raises more false alarms (1 − specificity). The area under the curve (AUC) is 0.5 for guessing and 1 for a perfect model. Predictions follow the threshold."
    :figures="figures"
  >
    <template #above>
      <label class="threshold">
        <span class="clip">Answer {{ name }} from</span>
        <input
          v-model.number="hundredths"
          type="range"
          min="1"
          max="99"
          aria-label="Threshold"
          :aria-valuetext="percent(hundredths / 100)"
          @input="move"
          @pointerdown="moving = true"
          @lostpointercapture="moving = false"
          @keydown="moving = true"
          @keyup="moving = false"
          @blur="moving = false"
        />
        <strong>{{ percent(hundredths / 100) }}</strong>
      </label>
    </template>
    <ChartCanvas label="ROC curve" :recipe="recipe" :height="160" />
    <template #below>
      <p class="muted small">
        Finds {{ percent(here.found) }}, with {{ percent(here.falseAlarms) }} false alarms.
        <template v-if="answer?.roc">Area (AUC) {{ fixed(answer.roc.area, 3) }}.</template>
      </p>
    </template>
  </FigureFrame>
</template>

<style scoped>
.threshold {
  display: grid;
  grid-template-columns: minmax(0, max-content) minmax(100px, 1fr) 36px;
  gap: var(--space-1);
  align-items: center;
}
</style>
