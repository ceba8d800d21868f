<script setup lang="ts">
import { useWindowSize } from '@vueuse/core';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import type { Figures } from '../../common/FiguresTable.vue';
import { type Plane, planeChart } from './plane-chart';
import { useWalk } from './walk-store';

/** Points on a plane. Where one is ringed, a click rings another. */
const { height } = defineProps<{
  title: string;
  hint: string;
  plane: Plane;
  figures: () => Figures;
  height?: number;
}>();
const { height: windowHeight } = useWindowSize();
const state = useWalk();
</script>

<template>
  <FigureFrame :title :hint :figures>
    <ChartCanvas
      :label="`${title}. ${hint}`"
      :height="height ?? Math.max(280, Math.round(0.4 * windowHeight))"
      :recipe="
        (theme) => planeChart(theme, { ...plane, onPick: ({ row }) => plane.ringed && (state.row = row) })
      "
    />
    <template #below><slot /></template>
  </FigureFrame>
</template>
