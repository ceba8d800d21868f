<script setup lang="ts">
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import type { Figures } from '../../common/FiguresTable.vue';
import { type Plane, planeChart } from './plane-chart';
import { useWalk } from './walk-store';

/** Points on a plane. Where one is ringed, a click rings another. */
const { height = 280 } = defineProps<{
  title: string;
  hint: string;
  plane: Plane;
  figures: () => Figures;
  height?: number;
}>();
const state = useWalk();
</script>

<template>
  <FigureFrame :title :hint :figures>
    <ChartCanvas
      :label="`${title}. ${hint}`"
      :height
      :recipe="
        (theme) => planeChart(theme, { ...plane, onPick: ({ row }) => plane.ringed && (state.row = row) })
      "
    />
    <template #below><slot /></template>
  </FigureFrame>
</template>
