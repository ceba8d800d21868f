<script setup lang="ts" generic="Row">
import { PAGE_ROWS, type Page } from '@shared/labelling/bulk';
import RowList from '../../common/RowList.vue';

/** A page of rows that are all ticked until the person takes a tick off. The slot fills the column `heading`. */
defineProps<{ label: string; heading?: string; page: Page<Row> }>();
const unticked = defineModel<Set<number>>('unticked', { required: true });
const start = defineModel<number>('start', { default: 0 });

function toggle(row: number): void {
  const rows = new Set(unticked.value);
  if (!rows.delete(row)) rows.add(row);
  unticked.value = rows;
}
</script>

<template>
  <RowList v-model:start="start" class="ticked" :label="label" v-bind="page" :page-size="PAGE_ROWS" to-read>
    <template #head>
      <th class="tick"><span class="unseen">Include</span></th>
      <th v-if="heading">{{ heading }}</th>
    </template>
    <template #cells="{ row }">
      <td>
        <input
          type="checkbox"
          :aria-label="`Include row ${row.number}`"
          :checked="!unticked.has(row.row)"
          @change="toggle(row.row)"
        />
      </td>
      <td v-if="heading" class="given"><slot :row="row" /></td>
    </template>
  </RowList>
</template>

<style scoped>
.ticked input {
  display: block;
}

.tick {
  width: 28px;
}

.given {
  max-width: 240px;
}
</style>
