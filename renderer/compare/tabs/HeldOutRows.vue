<script setup lang="ts">
import { computed, ref } from 'vue';
import { methodNames } from '@shared/evaluation/methods';
import type { FitLine } from '@shared/compare/fit-list';
import { type MatrixCell, type ListedRow, ROWS_PER_PAGE } from '@shared/compare/listed-rows';
import type { Result } from '@shared/compare/result';
import { chance, figure } from '@shared/words/format';
import CategoryName from '../../common/CategoryName.vue';
import RowList from '../../common/RowList.vue';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import { useProject } from '../../stores/project';

/** The rows of a cell, or with a null cell those on which the methods disagree. Labels can be corrected here. */
const { result, line, allRows, cell } = defineProps<{
  result: Result;
  line: FitLine;
  allRows: boolean;
  cell: MatrixCell | null;
}>();
const project = useProject();
const act = useAct();
const start = ref(0);
const { answer, problem } = useAnswer('compare.rows', () => ({
  fit: result.number,
  allRows,
  cell,
  start: start.value,
}));

const correctable = computed(
  () => result.ownRows && !result.several && line.target === project.open?.target?.name,
);
const weighted = computed(() => answer.value?.rows.some(({ weight }) => weight !== 1));
const answerer = computed(() => result.methods.findIndex(({ method }) => method === cell?.method));

const correct = ({ row }: ListedRow, { target }: Event) =>
  act('label.give', { rows: [row], category: (target as HTMLSelectElement).value, origin: 'corrected' });
</script>

<template>
  <p v-if="problem" class="muted">{{ problem.message }}</p>
  <p v-else-if="answer?.total === 0" class="muted">
    {{
      cell ? 'No held-out row is in this cell.' : 'The methods gave the same answer on every held-out row.'
    }}
  </p>
  <template v-else-if="answer">
    <slot :weight="answer.weight" :right="answer.right" :missed="answer.missed" />
    <RowList
      v-model:start="start"
      label="Held-out rows"
      :columns="answer.columns"
      :rows="answer.rows"
      :total="answer.total"
      :page-size="ROWS_PER_PAGE"
      :other-file="!result.ownRows"
    >
      <template #head>
        <th>Label</th>
        <th v-if="result.several">Answer</th>
        <th v-if="cell" class="number">Confidence</th>
        <th v-for="{ method } in cell ? [] : result.methods" :key="method">{{ methodNames[method] }}</th>
        <th v-if="weighted" class="number">Weight</th>
      </template>
      <template #cells="{ row }">
        <td class="label">
          <span v-if="correctable" class="row">
            <select
              :value="row.label"
              :aria-label="`Label of row ${row.number}`"
              @change="correct(row, $event)"
            >
              <option v-if="row.label === ''" value="" disabled>No label</option>
              <option v-for="{ name } in project.categories" :key="name" :value="name">{{ name }}</option>
            </select>
            <span v-if="row.label !== row.tested" class="badge" :title="`It was ${row.tested} in this fit`"
              >Changed</span
            >
          </span>
          <CategoryName v-else :name="row.tested" />
        </td>
        <td v-if="result.several"><CategoryName :name="row.answers[0].category" /></td>
        <td v-if="cell" class="number">{{ chance(row.answers[answerer].confidence) }}</td>
        <td v-for="({ category, confidence }, index) in cell ? [] : row.answers" :key="index">
          <span class="row answer">
            <CategoryName :name="category" />
            <span class="muted">{{ chance(confidence) }}</span>
          </span>
        </td>
        <td v-if="weighted" class="number">{{ figure(row.weight) }}</td>
      </template>
    </RowList>
  </template>
</template>

<style scoped>
.table td.label {
  width: 1%;
  padding-block: 2px;
}

select {
  flex: none;
  max-width: 170px;
}

.answer {
  max-width: 190px;
}
</style>
