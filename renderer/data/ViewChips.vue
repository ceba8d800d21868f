<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, watch } from 'vue';
import { type Filter, filterSchema } from '@shared/table/filter';
import type { OpenProject } from '@shared/messages/project';
import { listed } from '@shared/words/format';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';
import { useGrid } from './grid-store';
import { valueWords } from './kinds';

/** The filters and the order in force, each with a way to take it off. */
const { open } = defineProps<{ open: OpenProject }>();
const grid = useGrid();
const act = useAct();
const { answer: profiles } = useAnswer('data.profiles', () => ({
  columns: grid.view.filters.flatMap(({ is, column }) => (is === 'between' ? column : [])),
}));

watch(
  () => open.revision,
  async () => {
    const { filters, sort } = grid.view;
    if (sort && !open.columns.some(({ name }) => name === sort.column)) grid.view.sort = null;
    if (filters.length === 0) return;
    const asked = JSON.stringify(filters);
    const live = await act('data.liveFilters', { filters: JSON.parse(asked) });
    const isSame =
      JSON.stringify(live) === JSON.stringify(filters.map((filter) => filterSchema.parse(filter)));
    if (live && !isSame && JSON.stringify(grid.view.filters) === asked) grid.view.filters = live;
  },
  { immediate: true },
);

function wordsFor(filter: Filter): string {
  if (filter.is === 'one-of') return listed(filter.values, 2);
  if (filter.is !== 'between') return filter.is;
  const kind = open.columns.find(({ name }) => name === filter.column)?.kind ?? 'number';
  const style = profiles.value?.find(({ name }) => name === filter.column)?.style;
  const end = (word: string, value: number | null) =>
    value === null ? '' : `${word} ${valueWords(kind, value, style)}`;
  return `${end('from', filter.from)} ${end('up to', filter.to)}`;
}

const chips = computed(() => {
  const { filters, sort } = grid.view;
  const chips = filters.map((filter) => ({
    words: `${filter.column}: ${wordsFor(filter)}`,
    remove: () => grid.setFilter(filter.column, null),
  }));
  for (const [list, title] of [
    ['anyOf', 'Any of'],
    ['noneOf', 'Not'],
  ] as const)
    if (grid.view[list]?.trim())
      chips.push({ words: `${title}: ${grid.view[list]}`, remove: () => void (grid.view[list] = undefined) });
  return sort
    ? [...chips, { words: `Sorted by ${sort.column}`, remove: () => (grid.view.sort = null) }]
    : chips;
});
</script>

<template>
  <button
    v-for="{ words, remove } in chips"
    :key="words"
    class="chip badge row"
    :title="`Take off: ${words}`"
    @click="remove"
  >
    <span class="clip">{{ words }}</span> <X aria-label="Take off" />
  </button>
</template>

<style scoped>
.chip {
  gap: var(--space-half);
  max-width: 240px;
  height: 24px;
  border-radius: 12px;
}
</style>
