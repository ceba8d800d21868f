<script setup lang="ts">
import { computed, onBeforeUnmount, useTemplateRef, watch } from 'vue';
import { MOST_CHARACTERS } from '@shared/grid/shown-rows';
import type { OpenProject } from '@shared/messages/project';
import { useAnswer } from '../engine/use-answer';
import CellEditor from './CellEditor.vue';
import ColumnHeader from './ColumnHeader.vue';
import { type EditedCell, useEditing } from './editing-store';
import { columnsBetween, columnWidth, edgesOf, HEADER_HEIGHT, ROW_HEIGHT } from './grid-geometry';
import { useGrid } from './grid-store';
import GridRow from './GridRow.vue';
import {
  type Cell,
  extendedTo,
  FIRST_CELL,
  oneCell,
  type Selection,
  wholeRows,
  withinSheet,
} from './selection';
import { useGridClipboard } from './use-grid-clipboard';
import { type Point, useGridDrag } from './use-grid-drag';
import { useGridKeys } from './use-grid-keys';
import { useGridScroll } from './use-grid-scroll';

/** Rows are fetched in blocks, with one to spare on each side, so that small scrolls ask nothing. */
const BLOCK = 24;

const { open, characters } = defineProps<{ open: OpenProject; characters: number[] }>();
const total = defineModel<number>('total', { required: true });
const outdated = defineModel<boolean>('outdated', { required: true });
const grid = useGrid();
const editing = useEditing();
const field = useTemplateRef<InstanceType<typeof CellEditor>>('field');
const scroller = useTemplateRef<HTMLElement>('scroller');
const scroll = useGridScroll(scroller, () => total.value);
const startDrag = useGridDrag();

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
  view: grid.heldView,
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

const lastCell = computed((): Cell => ({ position: total.value - 1, column: open.columns.length - 1 }));
const cursor = computed(() => withinSheet(grid.selection?.cursor ?? FIRST_CELL, lastCell.value));
/** Whether the rows on screen have every edit so far. */
const isCurrent = computed(() => !pending.value && editing.unanswered === 0);

watch(pending, () => pending.value || (grid.shownView = JSON.stringify(grid.heldView)));
watch(isCurrent, () => isCurrent.value && editing.confirm());
watch(page, () => {
  total.value = page.value?.total ?? total.value;
  outdated.value = page.value?.outdated ?? false;
});
// Rows or columns have come or gone, so the selection would now stand on other cells.
watch([total, () => open.columns.length], deselect);
watch(
  () => grid.view,
  () => scroll.scrollTo(0),
  { deep: true, flush: 'sync' },
);
onBeforeUnmount(() => void editing.commit().then(editing.confirm));

function reveal({ position, column }: Cell): void {
  scroll.reveal(position, edges.value[column], gutter.value + edges.value[column + 1]);
}

function select(selection: Selection, shown?: Cell): void {
  grid.selection = selection;
  if (shown) reveal(shown);
  field.value?.focus();
}

function deselect(): void {
  void editing.commit();
  grid.selection = null;
  if (field.value?.hasFocus()) scroller.value?.focus({ preventScroll: true });
}

function cellToEdit(): EditedCell {
  const cell = cursor.value;
  reveal(cell);
  const row = grid.behind ? undefined : rowAt(cell.position)?.row;
  return { cell, column: open.columns[cell.column].name, row };
}

function typeOver(text: string): void {
  if (grid.selection) editing.typeOver(cellToEdit(), text);
}

function amend(): void {
  if (!grid.selection) return;
  const edited = cellToEdit();
  const shown = rowAt(edited.cell.position)?.cells[page.value?.columns.indexOf(edited.column) ?? -1];
  const isWhole = isCurrent.value && shown !== undefined && shown.length <= MOST_CHARACTERS;
  editing.amend(edited, isWhole ? shown : undefined);
}

const press = useGridKeys({
  lastCell: () => lastCell.value,
  firstInSight: () =>
    withinSheet(cellAt({ x: gutter.value, y: HEADER_HEIGHT + ROW_HEIGHT / 2 }), lastCell.value),
  pageRows: () => scroll.rowsInSight.value - 2,
  select,
  amend,
  deselect,
});

/** The grid itself has the focus after a Tab into it or a click on its scroll bar. */
function pressOnGrid(event: KeyboardEvent): void {
  if (event.target !== scroller.value || event.key === 'Tab' || event.key === 'Shift') return;
  if (grid.selection) field.value?.focus();
  press(event);
}

/** From the grid's top left corner. */
function cellAt({ x, y }: Point): Cell {
  const across = x - gutter.value + scroll.left.value;
  const position = Math.floor((y - HEADER_HEIGHT + scroll.top.value) / ROW_HEIGHT);
  return { position, column: edges.value.findLastIndex((edge) => edge <= across) };
}

/** A null `column` is the row's number, which selects whole rows. */
function mouseDown(event: MouseEvent, position: number, column: number | null): void {
  // The rows on screen are about to be replaced by others.
  if (grid.behind || event.button !== 0) return;
  void editing.commit();
  const clicked = { position, column: column ?? cellAt({ x: gutter.value, y: 0 }).column };
  const from = (event.shiftKey && grid.selection) || oneCell(clicked);
  const selectTo = (end: Cell) =>
    select(column === null ? wholeRows(extendedTo(from, end), lastCell.value) : extendedTo(from, end));
  selectTo(clicked);
  startDrag(event, ({ x, y }) => {
    const { left = 0, top = 0 } = scroller.value?.getBoundingClientRect() ?? {};
    const end = withinSheet(cellAt({ x: x - left, y: y - top }), lastCell.value);
    const isOutside =
      y - top < HEADER_HEIGHT ||
      y - top > scroll.height.value ||
      (column !== null && (x - left < gutter.value || x - left > scroll.width.value));
    if (isOutside) reveal(column === null ? { ...end, column: clicked.column } : end);
    selectTo(end);
  });
}

useGridClipboard(() => field.value?.hasFocus() ?? false);

/** From the first cell in sight. Far from there, it waits just out of sight. */
const editorBox = computed(() => {
  const { position, column } = cursor.value;
  const top = Math.max(
    -2 * ROW_HEIGHT,
    Math.min(scroll.height.value, position * ROW_HEIGHT - scroll.top.value),
  );
  const [left, right] = edges.value.slice(column, column + 2);
  return {
    upwards: top > (scroll.height.value - HEADER_HEIGHT) / 2,
    style: { top: `${top}px`, left: `${left - scroll.left.value}px`, width: `${right - left}px` },
  };
});
const cursorId = computed(() => {
  const { position, column } = cursor.value;
  const isDrawn = positions.value.includes(position) && columns.value.some(({ place }) => place === column);
  return grid.selection && isDrawn ? 'grid-cursor' : undefined;
});

defineExpose({ goTo: (cell: Cell) => select(oneCell(cell), cell) });
</script>

<template>
  <div class="sheet">
    <div
      id="sheet-grid"
      ref="scroller"
      class="scroller"
      role="grid"
      tabindex="0"
      aria-label="The sheet"
      aria-multiselectable="true"
      :aria-busy="grid.behind"
      :aria-rowcount="total + 1"
      :aria-colcount="open.columns.length + 1"
      :aria-activedescendant="cursorId"
      @keydown="pressOnGrid"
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
            :style="{
              transform: `translateY(${HEADER_HEIGHT + position * ROW_HEIGHT - scroll.top.value}px)`,
              height: `${ROW_HEIGHT}px`,
            }"
            :position="position"
            :row="rowAt(position)"
            :fetched="page?.columns ?? []"
            :columns="columns"
            @mouse-down="(event, column) => mouseDown(event, position, column)"
            @amend="amend"
          />
        </div>
      </div>
    </div>
    <div
      class="over-cells"
      :style="{
        top: `${HEADER_HEIGHT}px`,
        left: `${gutter}px`,
        width: `${Math.max(0, scroll.width.value - gutter)}px`,
        height: `${Math.max(0, scroll.height.value - HEADER_HEIGHT)}px`,
      }"
    >
      <CellEditor
        ref="field"
        v-bind="editorBox"
        :column="open.columns[cursor.column]"
        :described-cell="cursorId"
        @typed="typeOver"
        @press="press"
      />
    </div>
  </div>
</template>

<style scoped>
.sheet {
  position: relative;
  flex: 1;
  min-height: 140px;
}

.over-cells {
  position: absolute;
  z-index: 3;
  overflow: clip;
  pointer-events: none;
}

.scroller {
  position: absolute;
  inset: 0;
  overflow: auto;
  outline-offset: -2px;
  overscroll-behavior: none;
  user-select: none;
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
