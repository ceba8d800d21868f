<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import type { Rows } from '@shared/prediction/rows';
import type { RowChoice } from '@shared/prediction/views/predicted-rows';
import { plural } from '@shared/words/format';
import CalloutNote from '../common/CalloutNote.vue';
import TaskProgress from '../common/TaskProgress.vue';
import { useAnswer } from '../engine/use-answer';
import RandomCheckButton from '../label/RandomCheckButton.vue';
import NewThemes from '../label/themes/NewThemes.vue';
import CategoryTotals from './CategoryTotals.vue';
import CountsPanel from './counts/CountsPanel.vue';
import FillInCard from './FillInCard.vue';
import PredictedRows from './rows/PredictedRows.vue';
import { usePredicting } from './predicting';

const { of } = defineProps<{ of: Rows; canLabel: boolean }>();
const predicting = usePredicting();
const { answer: summary, problem, pending, refresh } = useAnswer('predict.summary', () => ({ of }));
const category = ref<string | null>(null);
const list = ref<RowChoice['show'] | null>(null);
const hasUnlabelled = computed(() => summary.value && summary.value.totals.person < summary.value.rows);
/** A warning about the whole file then says what it is. */
const isNoteOnAll = computed(
  () =>
    summary.value &&
    summary.value.totals.withNotes === summary.value.rows &&
    summary.value.notes.some(({ code }) => code !== 'renamed-columns'),
);
const rowList = useTemplateRef('rowList');

function listNotes(): void {
  list.value = 'notes';
  category.value = null;
  rowList.value?.$el.scrollIntoView();
}
</script>

<template>
  <TaskProgress lane="predict" />
  <TaskProgress lane="addUp" />
  <TaskProgress lane="exportPredictions" />
  <CalloutNote v-if="problem" :tone="problem.code === 'cancelled' ? 'info' : 'problem'">
    {{ problem.code === 'cancelled' ? 'Predicting was stopped.' : problem.message }}
    <template #actions><button class="button" @click="refresh">Predict again</button></template>
  </CalloutNote>
  <div v-else-if="summary" class="stack loose" :aria-busy="pending">
    <div class="stack">
      <h2 class="lead" aria-live="polite">{{ summary.message }}</h2>
      <p v-if="summary.fileTest && summary.fileTest.message !== summary.message">
        {{ summary.fileTest.message }}
      </p>
      <p v-if="summary.fileTest?.details" class="muted">{{ summary.fileTest.details }}</p>
      <p v-if="summary.totals.withNotes > 0 && !isNoteOnAll">
        {{ plural(summary.totals.withNotes, 'row has', 'rows have') }} a note on something unusual.
        <button class="link" @click="listNotes">List them below</button>
      </p>
      <CalloutNote
        v-if="summary.caveat && hasUnlabelled"
        :tone="summary.caveat.code === 'no-fair-set' ? 'warning' : 'info'"
      >
        {{ summary.caveat.message }}
        <template v-if="canLabel && summary.caveat.code === 'no-fair-set'" #actions
          ><RandomCheckButton class="button"
        /></template>
      </CalloutNote>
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
    <div class="cards">
      <FillInCard v-if="hasUnlabelled" :summary="summary" :can-label="canLabel" />
      <section v-else class="card stack" aria-label="New rows">
        <h2>Get answers for new rows</h2>
        <p>
          The model can fill in any sheet that has the same columns, in any order. Drop one on this window.
        </p>
        <p class="muted">{{ summary.basis.join(' ') }}</p>
        <div><button class="button" @click="predicting.chooseFile">Choose a file…</button></div>
      </section>
      <CategoryTotals v-model="category" :totals="summary.totals" :counting="summary.counting" />
    </div>
    <NewThemes v-if="hasUnlabelled" :of="of">
      The model can only put them in a category that it knows. To give them their own,
      {{ of === 'file' ? 'add the file’s rows on Data, and then ' : '' }}look under Themes on Label.
    </NewThemes>
    <CountsPanel :of="of" />
    <PredictedRows
      ref="rowList"
      v-model:category="category"
      v-model:picked="list"
      :of="of"
      :totals="summary.totals"
    />
  </div>
</template>

<style scoped>
.cards {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}

.cards > :first-child {
  flex: 2 1 320px;
}

/* The totals need the room, for long names beside four figures. */
.cards > :last-child {
  flex: 3 1 440px;
}
</style>
