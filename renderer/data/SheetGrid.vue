<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import type { OpenProject } from '@shared/messages/project';
import { useAnswer } from '../engine/use-answer';
import CellEditor from './CellEditor.vue';
import ColumnHeader from './ColumnHeader.vue';
import { columnsBetween, columnWidth, edgesOf, HEADER_HEIGHT, ROW_HEIGHT } from './grid-geometry';
import { placeAfterKey } from './grid-keys';
import { useGrid } from './grid-store';
import GridRow from './GridRow.vue';
import { useCellEditing } from './use-cell-editing';
import { useGridScroll } from './use-grid-scroll';

/** Rows are fetched in blocks, with one to spare on each side, so that small scrolls ask nothing. */
const BLOCK = 24;

const { open, characters } = defineProps<{ open: OpenProject; characters: number[] }>();
const total = defineModel<number>('total', { required: true });
const grid = useGrid();
const scroller = useTemplateRef<HTMLElement>('scroller');
const scroll = useGridScroll(scroller, () => total.value);
const { editing, begin, finish, clear } = useCellEditing();

const gutter = computed(() => Math.max(44, String(open.rowCount).length * 8 + 24));
/** Labels that were given here are not in the file, and each has a dot before it. */
const labelCharacters = computed(
  () => 3 + Math.min(32, Math.max(0, ...(open.target?.categories ?? []).map(({ name }) => name.length))),
);
const charactersAt = (at: number) =>
  Math.max(characters[at] ?? 12, open.columns[at].name === open.target?.name ? labelCharacters.value : 0);
const edges = computed(() =>
  edgesOf(open.columns.map(({ name }, at) => columnWidth(name, charactersAt(at)))),
);
const columns = computed(() => {
  const [first, end] = columnsBetween(
    edges.value,
    scroll.left.value - 200,
    scroll.left.value + scroll.width.value + 200,
  );
  return open.columns.slice(first, end).map((column, at) => {
    const [left, right] = edges.value.slice(first + at, first + at + 2);
    return {
      ...column,
      place: first + at,
      style: { left: `${gutter.value + left}px`, width: `${right - left}px` },
    };
  });
});
const names = computed(() => columns.value.map(({ name }) => name));

const { answer: page, pending } = useAnswer('data.page', () => ({
  view: grid.view,
  start: Math.max(0, Math.floor(scroll.firstRow.value / BLOCK) - 1) * BLOCK,
  count: Math.min(500, (Math.ceil(scroll.rowsInSight.value / BLOCK) + 3) * BLOCK),
  columns: names.value,
}));
const { answer: profiles } = useAnswer('data.profiles', () => ({ columns: names.value }));
const rowAt = (position: number) => page.value?.rows[position - page.value.start];
const positions = computed(() => {
  const first = scroll.firstRow.value;
  return Array.from(
    { length: Math.max(0, Math.min(scroll.rowsInSight.value, total.value - first)) },
    (_, at) => first + at,
  );
});

watch(pending, () => pending.value || (grid.shownView = JSON.stringify(grid.view)));
watch(page, () => (total.value = page.value?.total ?? total.value));
watch(
  () => grid.view,
  () => scroll.scrollTo(0),
  { deep: true, flush: 'sync' },
);

function moveTo(position: number, column: number, extend = false): void {
  grid.choose(position, column, extend);
  scroll.reveal(position, edges.value[column], gutter.value + edges.value[column + 1]);
  scroller.value?.focus({ preventScroll: true });
}

function edit(typed?: string): void {
  const { position, column } = grid.cursor;
  const row = rowAt(position);
  if (!row || !grid.chosen) return;
  moveTo(position, column);
  void (typed === ''
    ? clear(row.row, open.columns[column].name)
    : begin(row.row, open.columns[column].name, typed));
}

function finishEditing(keep: boolean, down: number, across: number): void {
  void finish(keep);
  const { position, column } = grid.cursor;
  const within = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));
  moveTo(within(position + down, total.value), within(column + across, open.columns.length));
}

function press(event: KeyboardEvent): void {
  if (event.target !== scroller.value || total.value === 0) return;
  const last = { position: total.value - 1, column: open.columns.length - 1 };
  const next = placeAfterKey(event, grid.cursor, last, scroll.rowsInSight.value - 2);
  const command = event.ctrlKey || event.metaKey;
  if (next) moveTo(grid.chosen ? next.position : 0, next.column, event.shiftKey);
  else if (event.key === 'Enter' || event.key === 'F2') edit();
  else if (event.key === 'Delete' || event.key === 'Backspace') edit('');
  else if (event.key === 'Escape') grid.chooseNothing();
  else if (event.key.length === 1 && !command) edit(event.key);
  else return;
  event.preventDefault();
}

defineExpose({ moveTo });
</script>

<template>
  <div
    ref="scroller"
    class="scroller"
    role="grid"
    tabindex="0"
    aria-label="The sheet"
    aria-multiselectable="true"
    :aria-busy="grid.behind"
    :aria-rowcount="total + 1"
    :aria-colcount="open.columns.length + 1"
    :aria-activedescendant="
      grid.chosen && positions.includes(grid.cursor.position) ? 'grid-cursor' : undefined
    "
    @keydown="press"
  >
    <div
      :style="{
        width: `${gutter + (edges.at(-1) ?? 0)}px`,
        height: `${scroll.barTravel.value + scroll.height.value}px`,
      }"
    >
      <div class="sight" :style="{ height: `${scroll.height.value}px`, '--gutter': `${gutter}px` }">
        <div class="header" role="row" aria-rowindex="1" :style="{ height: `${HEADER_HEIGHT}px` }">
          <div class="corner" role="columnheader"><span class="unseen">Row</span></div>
          <ColumnHeader
            v-for="column in columns"
            :key="column.name"
            :style="column.style"
            :column="column"
            :profile="profiles?.find(({ name }) => name === column.name)"
            :aria-colindex="column.place + 2"
          />
        </div>
        <GridRow
          v-for="position in positions"
          :key="position"
          v-slot="{ column }"
          :style="{
            transform: `translateY(${HEADER_HEIGHT + position * ROW_HEIGHT - scroll.top.value}px)`,
            height: `${ROW_HEIGHT}px`,
          }"
          :position="position"
          :row="rowAt(position)"
          :fetched="page?.columns ?? []"
          :columns="columns"
          @choose="(place, extend) => moveTo(position, place, extend)"
          @edit="edit()"
        >
          <CellEditor
            v-if="editing && editing.row === rowAt(position)?.row && editing.column === column.name"
            v-model="editing.text"
            :column="column.name"
            :suggest="column.kind === 'category'"
            @finish="finishEditing"
            @leave="finish(true)"
          />
        </GridRow>
      </div>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  min-height: 140px;
  overflow: auto;
  outline-offset: -2px;
  overscroll-behavior: none;
  user-select: none;
}

.scroller[aria-activedescendant] {
  outline: none;
}

.sight {
  position: sticky;
  top: 0;
  overflow: clip;
}

.header {
  position: relative;
  z-index: 2;
  border-bottom: 1px solid var(--line-strong);
  background: var(--sunken);
}

.corner {
  position: sticky;
  z-index: 1;
  left: 0;
  width: var(--gutter);
  height: 100%;
  border-right: 1px solid var(--line);
  background: var(--sunken);
}
</style>
