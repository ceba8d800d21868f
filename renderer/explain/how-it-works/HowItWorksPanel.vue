<script setup lang="ts">
import { ArrowLeft, ArrowRight } from '@lucide/vue';
import { computed } from 'vue';
import { tellingPoint } from '@shared/explanation/walk/picture';
import type { Explained } from '@shared/messages/explain';
import { plural } from '@shared/words/format';
import CalloutNote from '../../common/CalloutNote.vue';
import SegmentedChoice from '../../common/SegmentedChoice.vue';
import { useAnswer } from '../../engine/use-answer';
import { useProject } from '../../stores/project';
import JobState from '../JobState.vue';
import LearningChapter from './LearningChapter.vue';
import OneVsRestChapter from './OneVsRestChapter.vue';
import PictureChoice from './PictureChoice.vue';
import ReferenceChapter from './ReferenceChapter.vue';
import SigmoidChapter from './SigmoidChapter.vue';
import SoftmaxChapter from './SoftmaxChapter.vue';
import ViewsChapter from './ViewsChapter.vue';
import { useWalk } from './walk-store';

defineProps<{ model: Explained }>();
const project = useProject();
const state = useWalk();
const {
  answer: walk,
  problem,
  refresh,
} = useAnswer('explain.walk', () => ({ categories: state.categories, columns: state.columns }), {
  interrupt: true,
});

const chapters = [
  { title: 'Sigmoid', view: SigmoidChapter },
  { title: 'One-vs-rest', view: OneVsRestChapter },
  { title: 'Softmax', view: SoftmaxChapter },
  { title: 'Reference', view: ReferenceChapter },
  { title: 'Learning', view: LearningChapter },
  { title: 'Three views', view: ViewsChapter },
];
const choices = chapters.map(({ title }, at) => ({ value: String(at), label: `${at + 1} ${title}` }));

const shown = computed(() => {
  if (!walk.value) return null;
  const { picture, rowNumbers } = walk.value;
  const picked = picture.points.findIndex(({ row }) => row === state.row);
  const at = picked < 0 ? tellingPoint(picture) : picked;
  const colours = project.coloursOf(picture.categories);
  return { walk: walk.value, colours, point: picture.points[at], rowName: `row ${rowNumbers[at]}` };
});

function chooseAgain(): void {
  Object.assign(state, { categories: [], columns: [] });
}
</script>

<template>
  <JobState lane="walk" :problem @again="refresh" />
  <button v-if="problem?.code === 'no-picture'" class="link" @click="chooseAgain">
    Go back to the first picture
  </button>
  <template v-if="shown">
    <CalloutNote>
      These pictures draw a small teaching model: straight lines on two axes, fitted to
      {{ plural(shown.walk.picture.points.length, 'row') }} of yours{{
        project.separator ? ' that have just one category' : ''
      }}. It is not the model in use, and can answer a row differently.
    </CalloutNote>
    <div class="row wrap">
      <SegmentedChoice
        label="Part of the walk"
        :choices
        :model-value="String(state.chapter)"
        @update:model-value="state.chapter = Number($event)"
      />
      <PictureChoice class="end" :walk="shown.walk" :point="shown.point" :row-name="shown.rowName" />
    </div>
    <component :is="chapters[state.chapter].view" v-bind="shown" />
    <div class="row">
      <button v-if="state.chapter > 0" class="button" @click="state.chapter--">
        <ArrowLeft aria-hidden="true" /> Back
      </button>
      <button v-if="state.chapter < chapters.length - 1" class="button primary end" @click="state.chapter++">
        Next: {{ chapters[state.chapter + 1].title }} <ArrowRight aria-hidden="true" />
      </button>
    </div>
  </template>
</template>
