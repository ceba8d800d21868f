<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { Totals } from '@shared/prediction/final-categories';
import type { Rows } from '@shared/prediction/rows';
import { PAGE_ROWS, type RowChoice } from '@shared/prediction/views/predicted-rows';
import { chance, count, quoted, shortened } from '@shared/words/format';
import CategoryName from '../../common/CategoryName.vue';
import RowList from '../../common/RowList.vue';
import SegmentedChoice from '../../common/SegmentedChoice.vue';
import TaskProgress from '../../common/TaskProgress.vue';
import { useAnswer } from '../../engine/use-answer';
import ExpectedLine from './ExpectedLine.vue';
import OrderChoice from './OrderChoice.vue';
import { useRowOrder } from './row-order';
import RowReasons from './RowReasons.vue';
import SortButton from './SortButton.vue';

const { of, totals } = defineProps<{ of: Rows; totals: Totals }>();
const category = defineModel<string | null>('category', { required: true });
/** Null until the person picks a list. */
const picked = defineModel<RowChoice['show'] | null>('picked', { required: true });

const choices = computed(() => {
  const { person, rule, model, needsChecking, withNotes, disagreeing } = totals;
  const all = person + rule + model + needsChecking;
  const lists: [RowChoice['show'], string, number][] = [
    ['all', 'All', all],
    ['rule', 'By rule', rule],
    ['model', 'Filled in', model],
    ['needs-checking', 'To check', needsChecking],
    ['notes', 'With notes', withNotes],
    ['disagree', 'Model differs from label', disagreeing],
  ];
  return lists
    .filter(([value, , rows]) => value === 'all' || (rows > 0 && rows < all))
    .map(([value, name, rows]) => ({ value, label: `${name} · ${count(rows)}` }));
});
const show = computed({
  get: () => {
    const wanted = picked.value ?? (totals.person > 0 ? 'model' : 'all');
    return choices.value.some(({ value }) => value === wanted) ? wanted : 'all';
  },
  set: (value) => (picked.value = value),
});
const sorting = useRowOrder();
const start = ref(0);
watch([show, category, () => sorting.order], () => (start.value = 0));

const {
  answer: page,
  problem,
  refresh,
} = useAnswer('predict.rows', () => ({
  of,
  show: show.value,
  category: category.value,
  order: sorting.order,
  start: start.value,
  first: sorting.first,
}));
const hasLabels = computed(() => page.value?.rows.some(({ label }) => label !== null));
/** The category that the page is ranked by. */
const ranked = computed(() => page.value?.ranked?.category ?? null);

const { answer: reasons } = useAnswer(
  'predict.reasons',
  () =>
    page.value && {
      of,
      rows: page.value.rows.map(({ row }) => row),
      category: page.value.ranked?.descending ? ranked.value : null,
    },
);
const reasonsOf = computed(() => new Map(reasons.value));

/** A note that several rows share is written once, above them. */
const sharedNotes = computed(() => {
  const notes = page.value?.rows.map(({ note }) => note) ?? [];
  return [...new Set(notes.filter((note, at) => note !== '' && notes.indexOf(note) < at))];
});
</script>

<template>
  <section class="stack" aria-label="Rows">
    <div class="row wrap">
      <h2>Rows</h2>
      <SegmentedChoice v-if="choices.length > 1" v-model="show" label="Rows to list" :choices="choices" />
      <button v-if="category !== null" class="button" title="List every category" @click="category = null">
        <CategoryName :name="category" /> <X aria-hidden="true" />
      </button>
      <div v-if="page" class="row end">
        <button
          v-if="page.sortable.sought && ranked === null"
          class="button"
          @click="sorting.sortBy('probability', page.sortable.sought)"
        >
          Likeliest {{ quoted(shortened(page.sortable.sought, 20)) }} first
        </button>
        <OrderChoice :sortable="page.sortable" />
      </div>
    </div>
    <TaskProgress lane="categoryProbabilities" />
    <TaskProgress lane="overview" />
    <ExpectedLine v-if="page?.ranked && page.total > 0" :ranked="page.ranked" :total="page.total" />
    <p v-for="(note, at) in sharedNotes" :key="note" class="note small">Note {{ at + 1 }}: {{ note }}</p>
    <p v-if="problem" class="muted">
      {{ problem.message }} <button class="link" @click="refresh">List the rows again</button>
    </p>
    <p v-else-if="page?.total === 0" class="muted">None of these rows is in that category.</p>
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
        <th><SortButton by="predicted">Predicted</SortButton></th>
        <th v-if="ranked !== null" class="number">
          <SortButton by="probability" :name="ranked">Probability of {{ quoted(ranked) }}</SortButton>
        </th>
        <th v-else class="number"><SortButton by="confidence">Confidence</SortButton></th>
        <th class="clip">Decided by</th>
      </template>
      <template #column="{ column }">
        <SortButton by="column" :name="column">{{ column }}</SortButton>
      </template>
      <template #cells="{ row }">
        <td v-if="hasLabels" class="category">
          <CategoryName v-if="row.label !== null" :name="row.label" />
        </td>
        <td class="category"><CategoryName :name="row.predicted" /></td>
        <td class="number">{{ chance(row.probability ?? row.confidence) }}</td>
        <td class="clip" :class="row.decidedBy === 'needs checking' ? 'unsure' : 'muted'">
          {{ row.decidedBy
          }}<template v-if="row.decidedBy === 'rule' && row.byRule !== null"
            >: <CategoryName :name="row.byRule"
          /></template>
        </td>
      </template>
      <template #below="{ row }">
        <RowReasons
          :of
          :row
          :reasons="reasonsOf.get(row.row)"
          :shared-note="sharedNotes.indexOf(row.note) + 1"
        />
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
  overflow-wrap: anywhere;
}
</style>
