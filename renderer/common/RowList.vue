<script setup lang="ts" generic="Row extends ShownRow">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import type { ShownRow } from '@shared/grid/shown-rows';
import { count } from '@shared/words/format';
import { useNavigation } from '../stores/navigation';
import IconButton from './IconButton.vue';
import ScrollRegion from './ScrollRegion.vue';

/** One page of some of the sheet's rows. The slots add <th> and <td> cells after the row's number, and a line below it. */
defineProps<{
  label: string;
  columns: readonly string[];
  rows: readonly Row[];
  total: number;
  pageSize: number;
  /** The rows are of a file that is no part of the sheet, so their numbers lead nowhere. */
  otherFile?: boolean;
}>();
const start = defineModel<number>('start', { required: true });
const navigation = useNavigation();
</script>

<template>
  <div class="stack">
    <ScrollRegion :label="label">
      <table class="table">
        <thead>
          <tr>
            <th class="number place">Row</th>
            <slot name="head" />
            <th v-for="column in columns" :key="column" class="clip cell" :title="column">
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
            <td v-for="(text, index) in row.cells" :key="index" class="clip cell" :title="text">
              {{ text }}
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

th.cell {
  max-width: 200px;
}
</style>
