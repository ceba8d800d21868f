<script setup lang="ts">
import { computed, onBeforeUnmount, useTemplateRef, watch } from 'vue';
import type { OpenProject } from '@shared/messages/project';
import { useAnswer } from '../engine/use-answer';
import CellEditor from './CellEditor.vue';
import ColumnHeader from './ColumnHeader.vue';
import { type EditedCell, useEditing } from './editing-store';
import { columnsBetween, columnWidth, edgesOf, HEADER_HEIGHT, ROW_HEIGHT } from './grid-geometry';
import { useGrid } from './grid-store';
import GridRow from './GridRow.vue';
import { type GridCell, FIRST_CELL, oneCell, type GridSelection, withinSheet } from './selection';
import { useGridClipboard } from './use-grid-clipboard';
import { useGridKeys } from './use-grid-keys';
import { useGridMouse } from './use-grid-mouse';
import { useGridRows } from './use-grid-rows';
import { useGridScroll } from './use-grid-scroll';

const { open, characters } = defineProps<{ open: OpenProject; characters: number[] }>();
const total = defineModel<number>('total', { required: true });
const outdated = defineModel<boolean>('outdated', { required: true });
const grid = useGrid();
const editing = useEditing();
const field = useTemplateRef<InstanceType<typeof CellEditor>>('field');
const scroller = useTemplateRef<HTMLElement>('scroller');
const scroll = useGridScroll(scroller, () => total.value);

const gutter = computed(() => Math.max(44, String(open.rowCount).length * 8 + 24));
/** Labels that were given here are not in the file, and each has a dot before it. */
const labelCharacters = computed(
  () => 3 + Math.min(32, Math.max(0, ...(open.target?.categories ?? []).map(({ name }) => name.length))),
);
const charactersAt = (at: number) =>
  Math.max(characters[at] ?? 12, open.columns[at].name === open.target?.name ? labelCharacters.value : 0);
const edges = computed(() =>
  edgesOf(
    open.columns.map(({ name, label, isComputed }, at) =>
      columnWidth(Math.max(name.length + (isComputed ? 3 : 0), label?.length ?? 0), charactersAt(at)),
    ),
  ),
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

const { page, rowAt, shownText } = useGridRows(scroll, names);
const { answer: profiles } = useAnswer('data.profiles', () => ({ columns: names.value }));
const positions = computed(() => {
  const first = scroll.firstRow.value;
  return Array.from(
    { length: Math.max(0, Math.min(scroll.rowsInSight.value, total.value - first)) },
    (_, at) => first + at,
  );
});

const lastCell = computed((): GridCell => ({ position: total.value - 1, column: open.columns.length - 1 }));
const cursor = computed(() => withinSheet(grid.selection?.cursor ?? FIRST_CELL, lastCell.value));

watch(page, () => {
  if (!page.value || grid.behind) return;
  total.value = page.value.total;
  outdated.value = page.value.outdated;
});
// Rows or columns have come or gone, so the selection would now stand on other cells.
watch([total, () => open.columns.length], deselect);
watch(
  () => grid.view,
  () => scroll.scrollTo(0),
  { deep: true, flush: 'sync' },
);
onBeforeUnmount(() => void editing.commit().then(editing.confirm));

function reveal({ position, column }: GridCell): void {
  scroll.reveal(position, edges.value[column], gutter.value + edges.value[column + 1]);
}

function select(selection: GridSelection, shown?: GridCell): void {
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
  editing.amend(edited, shownText(edited));
}

function cellsBox(): DOMRect {
  const { left = 0, top = 0 } = scroller.value?.getBoundingClientRect() ?? {};
  const { width, height } = scroll;
  return new DOMRect(
    left + gutter.value,
    top + HEADER_HEIGHT,
    width.value - gutter.value,
    height.value - HEADER_HEIGHT,
  );
}

/** In pixels from the corner of the cells in sight. */
function cellNear(across: number, down: number): GridCell {
  const position = Math.floor((down + scroll.top.value) / ROW_HEIGHT);
  const column = edges.value.findLastIndex((edge) => edge <= across + scroll.left.value);
  return withinSheet({ position, column }, lastCell.value);
}

const selectable = {
  lastCell: () => lastCell.value,
  firstInSight: () => cellNear(0, ROW_HEIGHT / 2),
  select,
};
const press = useGridKeys({ ...selectable, pageRows: () => scroll.rowsInSight.value - 2, amend, deselect });
const mouseDown = useGridMouse({
  ...selectable,
  cellAt: ({ x, y }) => cellNear(x - cellsBox().left, y - cellsBox().top),
  cellsBox,
  reveal,
});
useGridClipboard(() => field.value?.hasFocus() ?? false);

/** The grid itself has the focus after a Tab into it or a click on its scroll bar. */
function pressOnGrid(event: KeyboardEvent): void {
  if (event.target !== scroller.value || event.key === 'Tab' || event.key === 'Shift') return;
  if (grid.selection) field.value?.focus();
  press(event);
}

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

defineExpose({ goTo: (cell: GridCell) => select(oneCell(cell), cell) });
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
