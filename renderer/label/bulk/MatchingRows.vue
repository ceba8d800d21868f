<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import { hasWords } from '@shared/grid/search';
import type { OpenProject } from '@shared/messages/project';
import type { CategoryRule } from '@shared/project/schemas/category-rules';
import { plural, quoted } from '@shared/words/format';
import CategoryName from '../../common/CategoryName.vue';
import EmptyState from '../../common/EmptyState.vue';
import { useGrid } from '../../data/grid-store';
import ViewChips from '../../data/ViewChips.vue';
import { onMenu } from '../../engine/events';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import { useNotices } from '../../stores/notices';
import LabelSelect from '../categories/LabelSelect.vue';
import { useLabelQueue } from '../queue-store';
import RuleDialog from '../rules/RuleDialog.vue';
import RuleList from '../rules/RuleList.vue';
import FilterMenu from './FilterMenu.vue';
import TickedRows from './TickedRows.vue';

/** Labels the matches of a search in one step. The search and the filters are the Data screen's too. */
defineProps<{ open: OpenProject; hasText: boolean }>();
const grid = useGrid();
const store = useLabelQueue();
const act = useAct();
const notices = useNotices();
const field = useTemplateRef('field');
const withLabelled = ref(false);
const insideWords = ref(false);
const start = ref(0);
const unticked = ref(new Set<number>());
const category = ref<string | null>(null);
const asked = computed(() => ({
  view: { ...grid.view, only: 'all' as const, wordStarts: !insideWords.value },
  withLabelled: withLabelled.value,
}));
const isNarrowed = computed(() => hasWords(grid.view) || grid.view.filters.length > 0);
const { answer: page, pending } = useAnswer('label.matches', () =>
  isNarrowed.value ? { ...asked.value, start: start.value } : null,
);
const ticked = computed(() => (page.value?.total ?? 0) - unticked.value.size);
const isSavingRule = ref(false);
const { answer: rules } = useAnswer('rules.list', () => (isNarrowed.value ? null : {}));

async function give(): Promise<void> {
  if (!page.value || category.value === null || pending.value) return;
  const done = `Labelled ${plural(ticked.value, 'row')} as ${quoted(category.value)}.`;
  const input = {
    ...asked.value,
    total: page.value.total,
    except: [...unticked.value],
    category: category.value,
  };
  // The unticked rows are about to be the matches, and another press must not give them this label too.
  category.value = null;
  if ((await act('label.giveMatches', input)) === undefined) category.value = input.category;
  else notices.done(done);
}

function ruleSaved(): void {
  [isSavingRule.value, category.value] = [false, null];
  grid.showAll();
}

function showRule({ search, anyOf, noneOf, wordStarts, filters, category: given }: CategoryRule): void {
  Object.assign(grid.view, { search, anyOf, noneOf, filters });
  [insideWords.value, category.value] = [!wordStarts, given];
}

/** The words go along, and no longer narrow the sheet on Data. */
function searchByMeaning(): void {
  store.searchLike(grid.view.search);
  grid.view.search = '';
}

watch(
  () => JSON.stringify([asked.value, page.value?.total]),
  () => ([start.value, unticked.value] = [0, new Set()]),
);
onMounted(() => field.value?.focus());
onMenu('find', () => field.value?.select());
</script>

<template>
  <div class="row wrap">
    <input
      ref="field"
      v-model="grid.view.search"
      class="search"
      type="search"
      placeholder="Words to find"
      aria-label="Search for rows to label"
    />
    <label v-if="hasText" class="field"><input type="checkbox" @change="searchByMeaning" /> By meaning</label>
    <FilterMenu v-model:inside-words="insideWords" :open="open" />
    <label class="field"><input v-model="withLabelled" type="checkbox" /> Labelled rows too</label>
    <ViewChips :open="open" />
  </div>
  <RuleList v-if="!isNarrowed && rules?.length" :rules="rules" @show="showRule" />
  <EmptyState
    v-else-if="!isNarrowed"
    title="Label many rows at once"
    message="Search or filter, look over the matches, and give them one label. One undo takes it all back."
  />
  <EmptyState
    v-else-if="page?.total === 0"
    :title="withLabelled ? 'No row matches' : 'No unlabelled row matches'"
    message="Try other words, or take off a filter."
  >
    <button class="button" @click="isSavingRule = true">Save as a rule</button>
  </EmptyState>
  <template v-else-if="page">
    <form class="row wrap" @submit.prevent="give">
      <span class="muted">{{ plural(page.total, 'match', 'matches') }}</span>
      <button type="button" class="link" @click="isSavingRule = true">Save as a rule</button>
      <LabelSelect v-model="category" class="end" label="Label to give" />
      <button class="button primary" :disabled="category === null || ticked <= 0">
        Label {{ plural(ticked, 'row') }}
      </button>
    </form>
    <TickedRows
      v-slot="{ row }"
      v-model:start="start"
      v-model:unticked="unticked"
      class="matches"
      label="Matches"
      :heading="withLabelled ? 'Label' : undefined"
      :page="page"
    >
      <CategoryName v-if="row.label !== null" :name="row.label" />
    </TickedRows>
  </template>
  <RuleDialog
    v-if="isSavingRule"
    v-model:category="category"
    :condition="asked.view"
    @saved="ruleSaved"
    @close="isSavingRule = false"
  />
</template>

<style scoped>
form > :not(select) {
  flex: none;
}

.search {
  flex: 1 1 120px;
}

.matches {
  flex: 1;
  min-height: 0;
}
</style>
