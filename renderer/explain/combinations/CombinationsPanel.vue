<script setup lang="ts">
import type { Explained } from '@shared/messages/explain';
import EmptyState from '../../common/EmptyState.vue';
import { useAnswer } from '../../engine/use-answer';
import JobState from '../JobState.vue';
import CombinationFigure from './CombinationFigure.vue';

defineProps<{ model: Explained }>();
const {
  answer: pictures,
  problem,
  pending,
  refresh,
} = useAnswer('explain.combinations', () => ({}), { interrupt: true });
</script>

<template>
  <JobState lane="combinations" :problem @again="refresh" />
  <EmptyState
    v-if="pictures?.length === 0"
    title="No combination stands out"
    message="The model lets some columns act together, but no one combination clearly moves its answers."
  />
  <div v-else-if="pictures" class="stack loose" :aria-busy="pending">
    <p class="muted">
      Where one column’s effect depends on another (an interaction). The strongest comes first, and weaker
      ones are left out.
    </p>
    <CombinationFigure v-for="picture in pictures" :key="JSON.stringify(picture.inputs)" :picture />
  </div>
</template>
