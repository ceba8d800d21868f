<script setup lang="ts">
import { computed } from 'vue';
import type { Declared } from '@shared/table/declared';
import type { ColumnRule } from '@shared/table/rule';
import { listed } from '@shared/words/format';
import { useAct } from '../engine/use-act';

/** The value labels and missing codes that an SPSS or Stata file gives a column. */
const { declared, column, rule } = defineProps<{ column: string; declared: Declared; rule: ColumnRule }>();
const act = useAct();

const MOST_LABELS = 12;

const labels = computed(() =>
  listed(declared.valueLabels?.map(([code, label]) => `${code}\u00a0=\u00a0${label}`) ?? [], MOST_LABELS),
);

const missing = computed(() => {
  const [from, to] = declared.missingRange ?? [];
  const range = declared.missingRange ? [`${from ?? 'lowest'} to ${to ?? 'highest'}`] : [];
  return listed([...range, ...(declared.missing ?? [])]);
});

const toggle = () => act('data.changeRule', { column, rule: { keepMissingCodes: !rule.keepMissingCodes } });
</script>

<template>
  <p v-if="labels" class="muted small">In the file, {{ labels }}.</p>
  <label v-if="missing" class="row small">
    <input type="checkbox" :checked="!rule.keepMissingCodes" @change="toggle" />
    Count its missing codes as blank: {{ missing }}
  </label>
</template>
