<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { Totals } from '@shared/prediction/final-categories';
import type { Rows } from '@shared/prediction/rows';
import { PAGE_ROWS, type RowChoice } from '@shared/prediction/views/predicted-rows';
import { chance, count } from '@shared/words/format';
import CategoryName from '../common/CategoryName.vue';
import RowList from '../common/RowList.vue';
import SegmentedChoice from '../common/SegmentedChoice.vue';
import { useAnswer } from '../engine/use-answer';

const { of, totals } = defineProps<{ of: Rows; totals: Totals }>();
const category = defineModel<string | null>('category', { required: true });
/** Null until the person picks a list. */
const picked = defineModel<RowChoice['show'] | null>('picked', { required: true });

const choices = computed(() => {
  const { person, model, needsChecking, withNotes, disagreeing } = totals;
  const lists: [RowChoice['show'], string, number][] = [
    ['all', 'All', person + model + needsChecking],
    ['model', 'Filled in', model],
    ['needs-checking', 'To check', needsChecking],
    ['notes', 'With notes', withNotes],
    ['disagree', 'Model differs from label', disagreeing],
  ];
  return lists
    .filter(([, , rows]) => rows > 0)
    .map(([value, name, rows]) => ({ value, label: `${name} · ${count(rows)}` }));
});
const show = computed({
  get: () => {
    const wanted = picked.value ?? (totals.person > 0 ? 'model' : 'all');
    return choices.value.some(({ value }) => value === wanted) ? wanted : 'all';
  },
  set: (value) => (picked.value = value),
});
const start = ref(0);
watch([show, category], () => (start.value = 0));

const { answer: page } = useAnswer('predict.rows', () => ({
  of,
  show: show.value,
  category: category.value,
  start: start.value,
}));
const hasLabels = computed(() => page.value?.rows.some(({ label }) => label !== null));
const hasNotes = computed(() => page.value?.rows.some(({ note }) => note !== ''));
</script>

<template>
  <section class="stack" aria-label="Rows">
    <div class="row wrap">
      <h2>Rows</h2>
      <SegmentedChoice v-if="choices.length > 1" v-model="show" label="Rows to list" :choices="choices" />
      <button v-if="category !== null" class="button" title="List every category" @click="category = null">
        <CategoryName :name="category" /> <X aria-hidden="true" />
      </button>
    </div>
    <p v-if="page?.total === 0" class="muted">None of these rows is in that category.</p>
    <RowList
      v-else-if="page"
      label="Predicted rows"
      :start="page.start"
      :columns="page.columns"
      :rows="page.rows"
      :total="page.total"
      :page-size="PAGE_ROWS"
      :other-file="of === 'file'"
      @update:start="start = $event"
    >
      <template #head>
        <th v-if="hasLabels">Label</th>
        <th>Predicted</th>
        <th class="number">Confidence</th>
        <th class="clip">Decided by</th>
        <th v-if="hasNotes">Notes</th>
      </template>
      <template #cells="{ row }">
        <td v-if="hasLabels" class="category">
          <CategoryName v-if="row.label !== null" :name="row.label" />
        </td>
        <td class="category"><CategoryName :name="row.predicted" /></td>
        <td class="number">{{ chance(row.confidence) }}</td>
        <td class="clip" :class="row.decidedBy === 'needs checking' ? 'unsure' : 'muted'">
          {{ row.decidedBy }}
        </td>
        <td v-if="hasNotes" class="note small">{{ row.note }}</td>
      </template>
    </RowList>
  </section>
</template>

<style scoped>
.category {
  max-width: 220px;
}

.unsure,
.note {
  color: var(--warning);
}

.note {
  min-width: 240px;
  overflow-wrap: anywhere;
}
</style>
