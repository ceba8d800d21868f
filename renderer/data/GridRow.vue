<script setup lang="ts">
import { computed, type StyleValue } from 'vue';
import type { GridRow } from '@shared/grid/grid-rows';
import type { ColumnKind } from '@shared/table/column';
import CategoryName from '../common/CategoryName.vue';
import { useProject } from '../stores/project';
import { useEditing } from './editing-store';
import { useGrid } from './grid-store';

const { position, row, fetched, columns } = defineProps<{
  position: number;
  /** Undefined until it has been fetched. */
  row?: GridRow;
  /** The columns that `row` has cells of. */
  fetched: string[];
  columns: { name: string; kind: ColumnKind; place: number; style: StyleValue }[];
}>();
const emit = defineEmits<{ mouseDown: [event: MouseEvent, column: number | null]; amend: [] }>();
const grid = useGrid();
const editing = useEditing();
const project = useProject();

const remarks = { plain: '', corrected: '\n(changed in this project)', gap: '\n(counts as blank)' };
const isSelected = computed(
  () => grid.range !== null && position >= grid.range.top && position <= grid.range.bottom,
);
const cells = computed(() => {
  // A row outside the selection does not read it, and so is not drawn again when it moves.
  const [range, cursor] = isSelected.value ? [grid.range, grid.selection?.cursor] : [];
  return columns.map((column) => {
    const { name, place } = column;
    const at = fetched.indexOf(name);
    const text = editing.unconfirmedText({ position, column: place }) ?? row?.cells[at] ?? '';
    const state = row?.states[at] ?? 'plain';
    return {
      column,
      text,
      state,
      isLabel: name === project.open?.target?.name && text !== '' && state !== 'gap',
      inRange: range ? place >= range.left && place <= range.right : false,
      hasCursor: cursor?.position === position && cursor.column === place,
    };
  });
});
</script>

<template>
  <div
    class="line"
    :class="{ out: row?.leftOut }"
    role="row"
    :aria-rowindex="position + 2"
    :aria-selected="isSelected"
  >
    <div
      class="place"
      role="rowheader"
      :title="row?.file"
      @mousedown.prevent="emit('mouseDown', $event, null)"
    >
      {{ row?.number ?? '…' }}<span v-if="row?.leftOut" class="unseen">, left out</span>
    </div>
    <div
      v-for="{ column, text, state, isLabel, inRange, hasCursor } in cells"
      :id="hasCursor ? 'grid-cursor' : undefined"
      :key="column.name"
      class="cell clip"
      :class="[column.kind, state]"
      role="gridcell"
      :aria-colindex="column.place + 2"
      :aria-selected="inRange"
      :style="column.style"
      :title="text + remarks[state]"
      @mousedown.prevent="emit('mouseDown', $event, column.place)"
      @dblclick="emit('amend')"
    >
      <CategoryName v-if="isLabel" :name="text" />
      <template v-else>{{ text }}</template>
    </div>
  </div>
</template>

<style scoped>
.line {
  position: absolute;
  top: 0;
  width: 100%;
  border-bottom: 1px solid var(--line);
  line-height: 27px;
}

.cell[aria-selected='true'] {
  background: var(--accent-soft);
}

.line[aria-selected='true'] .place {
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 600;
}

.place {
  position: sticky;
  z-index: 1;
  left: 0;
  width: var(--gutter);
  padding-right: var(--space-1);
  border-right: 1px solid var(--line);
  background: var(--sunken);
  color: var(--text-muted);
  font-size: var(--text-small);
  text-align: right;
}

.cell {
  position: absolute;
  top: 0;
  height: 100%;
  padding-inline: var(--space-1);
  border-right: 1px solid var(--line);
}

.number {
  text-align: right;
}

.id,
.gap,
.out .cell {
  color: var(--text-muted);
}

.gap {
  font-style: italic;
}

.out .cell,
.out .place {
  text-decoration: line-through;
}

.corrected::before {
  position: absolute;
  top: 0;
  left: 0;
  border: 3px solid;
  border-color: var(--accent) transparent transparent var(--accent);
  content: '';
}

#grid-cursor {
  box-shadow: inset 0 0 0 2px var(--accent);
}
</style>
