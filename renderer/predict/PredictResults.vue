<script setup lang="ts">
import { ref } from 'vue';
import type { Rows } from '@shared/prediction/rows';
import CalloutNote from '../common/CalloutNote.vue';
import TaskProgress from '../common/TaskProgress.vue';
import { useAnswer } from '../engine/use-answer';
import CategoryTotals from './CategoryTotals.vue';
import FillInCard from './FillInCard.vue';
import PredictedRows from './PredictedRows.vue';
import { usePredicting } from './predicting';

const { of } = defineProps<{ of: Rows; canLabel: boolean }>();
const predicting = usePredicting();
const { answer: summary, problem, refresh } = useAnswer('predict.summary', () => ({ of }));
const category = ref<string | null>(null);
</script>

<template>
  <TaskProgress lane="predict" />
  <TaskProgress lane="exportPredictions" />
  <CalloutNote v-if="problem" :tone="problem.code === 'cancelled' ? 'info' : 'problem'">
    {{ problem.code === 'cancelled' ? 'Predicting was stopped.' : problem.message }}
    <template #actions><button class="button" @click="refresh">Predict again</button></template>
  </CalloutNote>
  <template v-else-if="summary">
    <div class="stack">
      <h2 class="lead" aria-live="polite">{{ summary.message }}</h2>
      <p v-if="summary.fileTest && summary.fileTest.message !== summary.message">
        {{ summary.fileTest.message }}
      </p>
      <p v-if="summary.fileTest?.details" class="muted">{{ summary.fileTest.details }}</p>
      <CalloutNote
        v-for="{ code, message, fixes } in summary.notes"
        :key="message"
        :tone="code === 'renamed-columns' ? 'info' : 'warning'"
      >
        {{ message }}
        <template v-if="fixes" #actions>
          <button
            v-for="{ label, rule } in fixes"
            :key="label"
            class="button"
            @click="predicting.read('predict.settleConventions', rule)"
          >
            {{ label }}
          </button>
        </template>
      </CalloutNote>
    </div>
    <div class="side-by-side cards">
      <FillInCard :summary="summary" :can-label="canLabel" />
      <CategoryTotals v-model="category" :totals="summary.totals" />
    </div>
    <PredictedRows v-model:category="category" :of="of" :totals="summary.totals" />
  </template>
</template>

<style scoped>
.cards {
  align-items: stretch;
}
</style>
