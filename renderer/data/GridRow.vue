<script setup lang="ts">
import { computed, type StyleValue } from 'vue';
import type { GridRow } from '@shared/grid/grid-rows';
import type { ColumnKind } from '@shared/table/column';
import CategoryName from '../common/CategoryName.vue';
import { useProject } from '../stores/project';
import { useGrid } from './grid-store';

const { position, row, fetched, columns } = defineProps<{
  position: number;
  /** Undefined until it has been fetched. */
  row?: GridRow;
  /** The columns that `row` has cells of. */
  fetched: string[];
  columns: { name: string; kind: ColumnKind; place: number; style: StyleValue }[];
}>();
const emit = defineEmits<{ choose: [place: number, extend: boolean]; edit: [] }>();
const grid = useGrid();
const project = useProject();

const remarks = { plain: '', corrected: '\n(changed in this project)', gap: '\n(counts as blank)' };
const chosen = computed(
  () => grid.chosen !== null && position >= grid.chosen.from && position <= grid.chosen.to,
);
const cells = computed(() =>
  columns.map((column) => {
    const at = fetched.indexOf(column.name);
    const [text, state] = [row?.cells[at] ?? '', row?.states[at] ?? 'plain'];
    const isLabel = column.name === project.open?.target?.name && text !== '' && state !== 'gap';
    const hasCursor =
      chosen.value && grid.cursor.position === position && grid.cursor.column === column.place;
    return { column, text, state, isLabel, hasCursor };
  }),
);
</script>

<template>
  <div
    class="line"
    :class="{ out: row?.leftOut }"
    role="row"
    :aria-rowindex="position + 2"
    :aria-selected="chosen"
  >
    <div
      class="place"
      role="rowheader"
      :title="row?.file"
      @mousedown.prevent="emit('choose', grid.cursor.column, $event.shiftKey)"
    >
      {{ row?.number ?? '…' }}<span v-if="row?.leftOut" class="unseen">, left out</span>
    </div>
    <div
      v-for="{ column, text, state, isLabel, hasCursor } in cells"
      :id="hasCursor ? 'grid-cursor' : undefined"
      :key="column.name"
      class="cell clip"
      :class="[column.kind, state]"
      role="gridcell"
      :aria-colindex="column.place + 2"
      :style="column.style"
      :title="text + remarks[state]"
      @mousedown.prevent="emit('choose', column.place, $event.shiftKey)"
      @dblclick="emit('edit')"
    >
      <CategoryName v-if="isLabel" :name="text" />
      <template v-else>{{ text }}</template>
      <slot :column="column" />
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

.line[aria-selected='true'],
.line[aria-selected='true'] .place {
  background: var(--accent-soft);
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
