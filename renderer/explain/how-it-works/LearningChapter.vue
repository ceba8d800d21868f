<script setup lang="ts">
import { Pause, Play } from '@lucide/vue';
import { useIntervalFn } from '@vueuse/core';
import { computed, ref } from 'vue';
import { countRight } from '@shared/explanation/walk/picture';
import { count, fixed, plural } from '@shared/words/format';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import type { ChartRecipe } from '../../charts/use-chart';
import type { ChapterProps } from './chapter';
import ChapterWords from './ChapterWords.vue';
import { regionFigures, regionsFor } from './plane-chart';
import PlaneFigure from './PlaneFigure.vue';

const FRAME_MILLISECONDS = 160;

const { walk, colours } = defineProps<ChapterProps>();
const at = ref(0);
const frame = computed(() => walk.frames[at.value]);
const last = computed(() => walk.frames.length - 1);
const player = useIntervalFn(
  () => (at.value < last.value ? at.value++ : player.pause()),
  FRAME_MILLISECONDS,
  { immediate: false },
);

function playOrPause(): void {
  if (player.isActive.value) return player.pause();
  if (at.value === last.value) at.value = 0;
  player.resume();
}

// Before the first step all scores are equal, and no category has a region.
const regions = computed(() =>
  at.value === 0 ? [] : regionsFor(frame.value.equations, walk.picture.axes, colours),
);
const figures = () => ({
  columns: ['Step', 'Log-likelihood'],
  rows: walk.frames.map(({ step, logLikelihood }) => [count(step), fixed(logLikelihood, 2)]),
});

const recipe: ChartRecipe<'scatter'> = (theme) => {
  const climb = walk.frames.map(({ logLikelihood }, x) => ({ x, y: logLikelihood }));
  const line = { showLine: true, borderWidth: 2, clip: false as const };
  return {
    type: 'scatter',
    data: {
      datasets: [
        {
          ...line,
          data: climb.slice(0, at.value + 1),
          borderColor: theme.accent,
          backgroundColor: theme.accent,
          pointRadius: ({ dataIndex }) => (dataIndex === at.value ? 5 : 0),
        },
        { ...line, data: climb, borderColor: theme.line, pointRadius: 0 },
      ],
    },
    options: {
      scales: {
        x: {
          max: last.value,
          title: { display: true, text: 'Steps (later ones closer together)' },
          ticks: { precision: 0, maxTicksLimit: 6, callback: (x) => count(walk.frames[Number(x)].step) },
        },
        y: { title: { display: true, text: 'Log-likelihood' }, ticks: { maxTicksLimit: 6 } },
      },
      plugins: { legend: { display: false }, tooltip: { enabled: false } },
    },
  };
};
</script>

<template>
  <ChapterWords title="Learning is climbing a hill">
    The log-likelihood says how probable the teaching model finds your labels: the higher, the better.
    Starting from all weights 0, each step nudges them uphill (gradient ascent). There is only one top. A real
    fit takes cleverer steps, and its penalty keeps the weights modest.
  </ChapterWords>
  <div class="row wrap">
    <button class="button play" @click="playOrPause">
      <component :is="player.isActive.value ? Pause : Play" aria-hidden="true" />
      {{ player.isActive.value ? 'Pause' : 'Play' }}
    </button>
    <input
      v-model.number="at"
      class="scrub"
      type="range"
      min="0"
      :max="last"
      aria-label="Step"
      :aria-valuetext="`Step ${frame.step}`"
      @input="player.pause"
    />
    <span class="state">
      Step {{ count(frame.step) }}:
      <template v-if="at === 0">every category equally likely</template>
      <template v-else
        >right on {{ count(countRight(walk.picture.points, frame.equations)) }} of
        {{ plural(walk.picture.points.length, 'row') }}</template
      >
    </span>
  </div>
  <div class="side-by-side">
    <PlaneFigure
      title="Decision regions"
      hint="Each colour covers where that category has the highest score."
      :height="240"
      :plane="{ ...walk.picture, colours, regions }"
      :figures="() => regionFigures(walk.picture, frame.equations)"
    />
    <FigureFrame
      title="The climb"
      hint="The sum, over the rows, of the logarithm of the probability given to each row’s own label."
      :figures
    >
      <ChartCanvas label="The log-likelihood rises with every step" :height="240" :recipe />
    </FigureFrame>
  </div>
</template>

<style scoped>
.play {
  width: 84px;
}

.scrub {
  flex: 1;
}

.state {
  width: 260px;
}
</style>
