<script setup lang="ts">
import { computed, ref } from 'vue';
import { reportOf } from '@shared/evaluation/confusion';
import { methodNames } from '@shared/evaluation/methods';
import type { MethodResult } from '@shared/compare/result';
import { count, percent } from '@shared/words/format';
import CategoryName from '../../common/CategoryName.vue';
import HintTip from '../../common/HintTip.vue';
import ScrollRegion from '../../common/ScrollRegion.vue';

const { classes, methods } = defineProps<{ classes: string[]; methods: MethodResult[] }>();
const hardestFirst = ref(classes.length > 12);

const figures = [
  {
    key: 'precision',
    title: 'Precision',
    hint: 'Of the rows given this answer, the share that was right. A dash means that it was never the answer.',
  },
  { key: 'recall', title: 'Recall', hint: 'Of the rows with this label, the share that was found.' },
  {
    key: 'f1',
    title: 'F1',
    hint: 'Precision and recall in one figure, their harmonic mean. It is high only when both are.',
  },
] as const;
const averages = [
  { key: 'macro', title: 'Average of categories (macro)' },
  { key: 'weighted', title: 'Average of rows (weighted)' },
] as const;

const reports = computed(() => methods.map(({ confusion }) => reportOf(confusion)));
const order = computed(() => {
  const f1 = (category: number) => reports.value[0].categories[category].f1 ?? 2;
  return hardestFirst.value ? [...classes.keys()].sort((a, b) => f1(a) - f1(b)) : [...classes.keys()];
});
const shown = (share: number | null) => (share === null ? '–' : percent(share, 1));
</script>

<template>
  <ScrollRegion label="Classification report">
    <table class="table">
      <thead>
        <tr v-if="methods.length > 1">
          <td colspan="2" />
          <th v-for="{ method } in methods" :key="method" class="method" colspan="3" scope="colgroup">
            {{ methodNames[method] }}
          </th>
        </tr>
        <tr>
          <th>
            <label v-if="classes.length > 3" class="field"
              ><input v-model="hardestFirst" type="checkbox" /> Hardest category first</label
            >
            <template v-else>Category</template>
          </th>
          <th class="number">Rows (support)</th>
          <template v-for="({ method }, index) in methods" :key="method">
            <th v-for="{ key, title, hint } in figures" :key="key" class="number">
              <span class="title"
                >{{ title }} <HintTip v-if="index === 0" :about="title" :text="hint"
              /></span>
            </th>
          </template>
        </tr>
      </thead>
      <tbody>
        <tr v-for="category in order" :key="category">
          <th class="name" scope="row"><CategoryName :name="classes[category]" /></th>
          <td class="number">{{ count(reports[0].categories[category].support) }}</td>
          <template v-for="(report, index) in reports" :key="index">
            <td v-for="{ key } in figures" :key="key" class="number">
              {{ shown(report.categories[category][key]) }}
            </td>
          </template>
        </tr>
        <tr v-for="average in averages" :key="average.key" class="average">
          <th scope="row">{{ average.title }}</th>
          <td class="number">{{ count(reports[0][average.key].support) }}</td>
          <template v-for="(report, index) in reports" :key="index">
            <td v-for="{ key } in figures" :key="key" class="number">
              {{ shown(report[average.key][key]) }}
            </td>
          </template>
        </tr>
      </tbody>
    </table>
  </ScrollRegion>
</template>

<style scoped>
.table thead .method {
  color: var(--text);
  font-weight: 600;
  text-align: center;
}

.title {
  display: inline-flex;
  gap: 2px;
  align-items: center;
}

.name {
  max-width: 260px;
}

.average {
  background: var(--sunken);
  font-weight: 600;
}
</style>
