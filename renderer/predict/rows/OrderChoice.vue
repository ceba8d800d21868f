<script setup lang="ts">
import { ArrowDownWideNarrow, ArrowUpNarrowWide } from '@lucide/vue';
import { computed } from 'vue';
import type { PredictedRows, RowOrder } from '@shared/prediction/views/predicted-rows';
import { quoted } from '@shared/words/format';
import IconButton from '../../common/IconButton.vue';
import { useRowOrder } from './row-order';

const { sortable } = defineProps<{ sortable: PredictedRows['sortable'] }>();
const sorting = useRowOrder();

const choice = (by: RowOrder['by'], name: string, label: string) => ({
  by,
  name,
  label,
  key: `${by} ${name}`,
});
const groups = computed(() => [
  {
    label: 'Rows',
    choices: [
      choice('row', '', 'Row number'),
      choice('predicted', '', 'Predicted category'),
      choice('confidence', '', 'Confidence'),
    ],
  },
  {
    label: 'Likeliest first',
    choices: sortable.categories.map((name) => choice('probability', name, `Probability of ${quoted(name)}`)),
  },
  { label: 'Columns', choices: sortable.columns.map((name) => choice('column', name, name)) },
]);
const all = computed(() => groups.value.flatMap(({ choices }) => choices));
const key = computed({
  // What was sorted by may be gone, and the rows then stand in the sheet's order.
  get: () => (all.value.find(({ by, name }) => sorting.isBy(by, name)) ?? all.value[0]).key,
  set(wanted) {
    const found = all.value.find((each) => each.key === wanted);
    if (found) sorting.sortBy(found.by, found.name);
  },
});
</script>

<template>
  <div class="row">
    <label class="field">
      Sort by
      <select v-model="key">
        <optgroup v-for="{ label, choices } in groups" :key="label" :label>
          <option v-for="each in choices" :key="each.key" :value="each.key">{{ each.label }}</option>
        </optgroup>
      </select>
    </label>
    <IconButton
      data-repeats
      :label="
        sorting.order.descending ? 'Highest first. Reverse the order' : 'Lowest first. Reverse the order'
      "
      :icon="sorting.order.descending ? ArrowDownWideNarrow : ArrowUpNarrowWide"
      @click="sorting.sortBy(sorting.order.by, sorting.order.name)"
    />
  </div>
</template>

<style scoped>
select {
  max-width: 200px;
}
</style>
