<script setup lang="ts">
import { computed } from 'vue';
import { type CombinationPicture, FEWEST_IN_A_CELL } from '@shared/explanation/combinations/pictures';
import { combinationTitle, combinationWords } from '@shared/explanation/combinations/words';
import { points } from '@shared/explanation/ranking';
import { quoted } from '@shared/words/format';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import type { ChartTheme } from '../../charts/theme';
import { useProject } from '../../stores/project';
import { heightFor } from '../bar-chart';
import { combinationChart, combinationFigures } from './combination-chart';

const { picture } = defineProps<{ picture: CombinationPicture }>();
const project = useProject();
const words = computed(() => combinationWords(picture));
const hasGaps = computed(() => picture.lines.some(({ cells }) => cells.includes(null)));
const recipe = (theme: ChartTheme) => combinationChart(theme, picture, project.colourOf(picture.category));
</script>

<template>
  <FigureFrame
    :title="combinationTitle(picture)"
    hint="Each cell is the model’s average probability for the sheet’s rows that fall in it. Those rows may also differ in other columns. Point at a cell for its number of rows, and their labels."
    :figures="() => combinationFigures(picture)"
  >
    <template #above>
      <div>
        <p class="lead">{{ words.lead }}</p>
        <p class="muted">{{ words.detail }}</p>
      </div>
    </template>
    <ChartCanvas :label="words.lead" :recipe :height="Math.max(150, heightFor(picture.lines.length, 34))" />
    <template #below>
      <p class="muted small">
        The probability of {{ quoted(picture.category) }}.
        <template v-if="hasGaps">An empty cell has fewer than {{ FEWEST_IN_A_CELL }} rows.</template>
        Beyond what the columns do apart, the combination moves a row’s probability by
        {{ points(picture.shift) }} on average.
      </p>
    </template>
  </FigureFrame>
</template>
