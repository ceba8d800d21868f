<script setup lang="ts" generic="Row extends ShownRow">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import type { ShownRow } from '@shared/grid/shown-rows';
import { count } from '@shared/words/format';
import { useNavigation } from '../stores/navigation';
import IconButton from './IconButton.vue';
import ScrollRegion from './ScrollRegion.vue';

/** A column with a cell of more characters wraps in a list to read, and from the second number on it needs the whole width. */
const [WRAPS_FROM, PROSE_FROM] = [24, 80];

/** One page of some of the sheet's rows. The slots add <th> and <td> cells after the row's number, and a line below it. */
const { columns, rows, toRead } = defineProps<{
  label: string;
  columns: readonly string[];
  rows: readonly Row[];
  total: number;
  pageSize: number;
  /** The rows are of a file that is no part of the sheet, so their numbers lead nowhere. */
  otherFile?: boolean;
  /** Texts are shown whole. Beside long ones, the other cells make one line below. */
  toRead?: boolean;
}>();
const start = defineModel<number>('start', { required: true });
const navigation = useNavigation();

const layout = computed(() => {
  const all = columns.map((name, at) => ({
    name,
    at,
    longest: toRead ? Math.max(0, ...rows.map(({ cells }) => cells[at].length)) : 0,
  }));
  const prose = all.filter(({ longest }) => longest > PROSE_FROM);
  if (prose.length === 0) return { across: all, below: [] };
  return { across: prose, below: all.filter((column) => !prose.includes(column)) };
});

const factsOf = ({ cells }: Row): string =>
  layout.value.below.flatMap(({ name, at }) => (cells[at] ? `${name}: ${cells[at]}` : [])).join(' · ');
</script>

<template>
  <div class="stack">
    <ScrollRegion :label="label">
      <table class="table">
        <thead>
          <tr>
            <th class="number place">Row</th>
            <slot name="head" />
            <th v-for="{ name: column } in layout.across" :key="column" class="clip cell" :title="column">
              <slot name="column" :column>{{ column }}</slot>
            </th>
          </tr>
        </thead>
        <tbody v-for="row in rows" :key="row.row">
          <tr :class="{ continued: $slots.below }">
            <th class="number" scope="row">
              <template v-if="otherFile">{{ row.number }}</template>
              <button
                v-else
                class="link"
                :title="`Show this row of ${row.file ?? 'the sheet'}`"
                @click="navigation.showRow(row.row)"
              >
                {{ row.number }}
              </button>
            </th>
            <slot name="cells" :row="row" />
            <td
              v-for="({ at, longest }, place) in layout.across"
              :key="at"
              class="clip cell"
              :class="{ wraps: longest > WRAPS_FROM }"
              :title="longest > WRAPS_FROM ? undefined : row.cells[at]"
            >
              {{ row.cells[at] }}
              <p v-if="place === 0 && layout.below.length > 0" class="muted small">{{ factsOf(row) }}</p>
            </td>
          </tr>
          <tr v-if="$slots.below" class="below">
            <td />
            <td colspan="1000"><slot name="below" :row /></td>
          </tr>
        </tbody>
      </table>
    </ScrollRegion>
    <div v-if="total > pageSize || start > 0" class="row muted small">
      <span class="end">{{ count(start + 1) }}–{{ count(start + rows.length) }} of {{ count(total) }}</span>
      <IconButton
        data-repeats
        label="Previous page"
        :icon="ChevronLeft"
        :disabled="start === 0"
        @click="start = Math.max(0, start - pageSize)"
      />
      <IconButton
        data-repeats
        label="Next page"
        :icon="ChevronRight"
        :disabled="start + pageSize >= total"
        @click="start += pageSize"
      />
    </div>
  </div>
</template>

<style scoped>
.place {
  width: 48px;
}

.table .continued > :deep(*) {
  padding-bottom: 0;
  border-bottom: none;
}

.table .below > td {
  padding-top: 0;
}

.cell {
  max-width: 440px;
}

.wraps {
  min-width: 220px;
  white-space: normal;
}

th.cell {
  max-width: 200px;
}
</style>
