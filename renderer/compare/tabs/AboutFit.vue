<script setup lang="ts">
import { computed } from 'vue';
import { methodNames } from '@shared/evaluation/methods';
import type { FitLine } from '@shared/compare/fit-list';
import type { Result } from '@shared/compare/result';
import { dateAndTime, figure, listed, quoted } from '@shared/words/format';

const MOST_NAMED = 40;

const { result, line } = defineProps<{ result: Result; line: FitLine }>();

/** Columns with the same reason share a line. */
function unusedWords(): string[] {
  const byReason = new Map<string, string[]>();
  for (const { column, reason } of result.unusedColumns)
    byReason.set(reason, [...(byReason.get(reason) ?? []), quoted(column)]);
  return [...byReason]
    .slice(0, MOST_NAMED)
    .map(
      ([reason, columns]) =>
        `${columns.length > 1 ? 'Each of ' : ''}${listed(columns, MOST_NAMED)}: ${reason}`,
    );
}

const entries = computed(() =>
  Object.entries({
    Fitted: [dateAndTime(line.date)],
    Rows: [result.account[1]],
    Columns: [listed(line.features.map(quoted), MOST_NAMED)],
    'Not used': unusedWords(),
    Options: line.options,
    Penalty: [
      result.candidates.map(({ method, penalty }) => `${methodNames[method]} ${figure(penalty)}`).join(', '),
    ],
    Test: [result.account[0], ...result.leads],
    Notes: result.notes.map(({ message }) => message),
  }).filter(([, lines]) => lines.length > 0),
);
</script>

<template>
  <dl class="form">
    <template v-for="[title, lines] in entries" :key="title">
      <dt class="muted">{{ title }}</dt>
      <dd>
        <p v-for="(text, index) in lines" :key="index">{{ text }}</p>
      </dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  align-items: start;
}
</style>
