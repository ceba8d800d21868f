<script setup lang="ts">
import { computed } from 'vue';
import { clamp } from '@shared/clamp';
import { commonestMixUps, type Confusion } from '@shared/evaluation/confusion';
import { modelName } from '@shared/evaluation/methods';
import type { MatrixCell } from '@shared/compare/listed-rows';
import type { MethodResult } from '@shared/compare/result';
import { sum } from '@shared/sum';
import { count, percent } from '@shared/words/format';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import type { ChartTheme } from '../../charts/theme';
import { MANY_CATEGORIES, type MatrixLook, mostMixedUp } from './look';
import { matrixChart } from './matrix-chart';

/** The least that a large matrix needs. It scrolls sideways where the window has less. */
const CELL_PIXELS = { width: 8, height: 12 };
const NAME_PIXELS = 150;

/** `basis` decides which categories are the most mixed up, so that both cards show the same ones. */
const { result, classes, look, basis, cell, onPick } = defineProps<{
  result: MethodResult;
  classes: string[];
  look: MatrixLook;
  basis: Confusion;
  cell?: MatrixCell | null;
  onPick?: (cell: MatrixCell) => void;
}>();

const name = computed(() => modelName(result.method, classes.length));
const order = computed(() => (look.categories === 'all' ? [...classes.keys()] : mostMixedUp(basis)));
const large = computed(() => order.value.length > MANY_CATEGORIES);
const height = computed(() => {
  const side = order.value.length;
  if (large.value) return side * CELL_PIXELS.height + NAME_PIXELS;
  const slanted = side > 3 && order.value.some((category) => classes[category].length * side > 36);
  return clamp(130 + 22 * side, 190, 380) + (slanted ? 40 : 0);
});

const recipe = (theme: ChartTheme) =>
  matrixChart(
    {
      classes,
      matrix: result.confusion,
      order: order.value,
      values: look.values,
      picked: cell?.method === result.method ? cell : null,
      onPick: onPick && ((actual, predicted) => onPick({ method: result.method, actual, predicted })),
    },
    theme,
  );

function figures() {
  const matrix = result.confusion;
  if (large.value) {
    const rows = commonestMixUps(matrix, 500).map((mix) => [
      classes[mix.actual],
      classes[mix.predicted],
      count(mix.rows),
      percent(mix.share),
    ]);
    return { columns: ['Labelled', 'Taken for', 'Rows', 'Share'], rows };
  }
  const text = (rows: number, actual: number) =>
    look.values === 'counts' ? count(rows) : percent(rows && rows / sum(matrix[actual]));
  return {
    columns: ['Labelled ↓, predicted →', ...order.value.map((category) => classes[category])],
    rows: order.value.map((actual) => [
      classes[actual],
      ...order.value.map((predicted) => text(matrix[actual][predicted], actual)),
    ]),
  };
}
</script>

<template>
  <FigureFrame
    :title="`${name} confusion matrix`"
    hint="The accuracy with its 95% interval, and the confusion matrix: each line is a label, each column an answer, and the diagonal is right. Click a cell to list its rows."
    :figures="figures"
  >
    <template #heading>
      <h2 class="clip">{{ name }}</h2>
      <slot />
    </template>
    <template #above>
      <p class="accuracy">
        <strong>{{ result.written.accuracy }}</strong> right
        <span class="muted">(likely {{ result.written.interval }})</span>
      </p>
    </template>
    <div :class="{ large }" :tabindex="large ? 0 : undefined">
      <ChartCanvas
        :style="large && { minWidth: `${order.length * CELL_PIXELS.width + NAME_PIXELS}px` }"
        :label="`${name} confusion matrix`"
        :recipe="recipe"
        :height="height"
      />
    </div>
  </FigureFrame>
</template>

<style scoped>
.accuracy {
  margin-top: calc(-1 * var(--space-1));
}

.accuracy strong {
  font-size: var(--text-lead);
}

.large {
  overflow-x: auto;
}
</style>
