<script setup lang="ts" generic="Type extends ChartType">
import type { ChartType } from 'chart.js';
import { useTemplateRef } from 'vue';
import { type ChartRecipe, useChart } from './use-chart';

/** A Chart.js chart. `label` says what it shows to someone who cannot see it. */
const { recipe, height = 260 } = defineProps<{ label: string; recipe: ChartRecipe<Type>; height?: number }>();
useChart(useTemplateRef<HTMLCanvasElement>('canvas'), (theme) => recipe(theme));
</script>

<template>
  <div class="chart" :style="{ height: `${height}px` }">
    <canvas ref="canvas" role="img" :aria-label="label" />
  </div>
</template>

<style scoped>
.chart {
  position: relative;
  min-width: 0;
}
</style>
