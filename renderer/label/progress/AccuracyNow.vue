<script setup lang="ts">
import { RefreshCw } from '@lucide/vue';
import { computed } from 'vue';
import type { LabelProgress } from '@shared/messages/label';
import { percent, plural } from '@shared/words/format';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import HintTip from '../../common/HintTip.vue';
import { useProject } from '../../stores/project';
import { usePeople } from '../people/people-store';
import { useLabelQueue } from '../queue-store';
import RandomCheckButton from '../RandomCheckButton.vue';
import { learningCurveChart, learningCurveFigures } from './curve-chart';

const { progress } = defineProps<{ progress: LabelProgress; updating: boolean }>();
const store = useLabelQueue();
const project = useProject();
const people = usePeople();
const now = computed(() => progress.points[progress.points.length - 1]);
const recipe = computed(() => learningCurveChart(progress));
const needsCheck = computed(() => progress.standing === 'too-small' || progress.standing === 'earlier-files');
const isFair = computed(() => progress.standing === 'fair' || progress.standing === 'earlier-files');
</script>

<template>
  <section class="stack" aria-label="Accuracy">
    <div>
      <div class="row">
        <h2 class="lead">{{ percent(now.share) }} {{ project.separator ? 'wholly right' : 'right' }}</h2>
        <HintTip
          about="accuracy"
          :text="`How often the suggestion ${project.separator ? 'has all the right categories and no other' : 'is right'} for a row that the model has not learned from, with its 95% interval.`"
        />
        <RefreshCw v-if="updating" class="muted end" role="img" aria-label="Measuring again" />
      </div>
      <p class="muted small">
        Likely {{ percent(now.low) }} to {{ percent(now.high) }}. Judged on
        {{ plural(progress.judged, isFair ? 'random row' : 'labelled row') }}.
        {{ progress.caveat }}
        <RandomCheckButton v-if="needsCheck && store.queue.kind !== 'random'" class="link" />
      </p>
    </div>
    <FigureFrame
      v-if="progress.points.length > 1"
      class="curve"
      title="Accuracy by labels"
      :figures="() => learningCurveFigures(progress)"
    >
      <ChartCanvas label="Accuracy against labels given" :recipe="recipe" :height="130" />
    </FigureFrame>
    <p>
      {{ progress.advice }}
      <button v-if="(progress.gain?.low ?? 0) > 0" class="link" @click="people.isSharing = true">
        Share the work…
      </button>
    </p>
  </section>
</template>

<style scoped>
.curve {
  gap: 0;
  padding: 0;
  border: 0;
  background: none;
}
</style>
