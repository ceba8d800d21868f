<script setup lang="ts">
import type { Explained } from '@shared/messages/explain';
import { useAnswer } from '../../engine/use-answer';
import JobState from '../JobState.vue';
import ColumnRanking from './ColumnRanking.vue';
import TellingWords from './TellingWords.vue';

const { model } = defineProps<{ model: Explained }>();
const hasText = model.fields.some(({ kind }) => kind === 'text');
/** A lone text has nothing to be ranked against. */
const ranked = !hasText || model.fields.length > 1;
const {
  answer: ranking,
  problem,
  pending,
  refresh,
} = useAnswer('explain.ranking', () => (ranked ? {} : null), { interrupt: true });
</script>

<template>
  <template v-if="ranked">
    <JobState :problem @again="refresh" />
    <div v-if="ranking" class="stack loose" :aria-busy="pending"><ColumnRanking :ranking /></div>
  </template>
  <TellingWords v-if="hasText && (!ranked || ranking)" :alone="!ranked" />
</template>
