<script setup lang="ts">
import { ArrowRight } from '@lucide/vue';
import { computed, useId, watch } from 'vue';
import type { Form } from '@shared/table/computed';
import { count, quoted } from '@shared/words/format';
import { useAnswer } from '../../engine/use-answer';
import ColumnChoice from './ColumnChoice.vue';
import type { Offered } from './ways';

defineProps<{ offered: Offered }>();
const form = defineModel<Form<'recode'>>({ required: true });
const namesId = useId();

const column = computed({
  get: () => form.value.columns[0],
  set: (name) => (form.value = { is: 'recode', columns: [name], pairs: [] }),
});
const { answer } = useAnswer('data.levels', () =>
  column.value ? { column: column.value, search: '' } : null,
);
const isTooMany = computed(() => answer.value !== null && answer.value.total > answer.value.levels.length);

watch(answer, () => {
  const given = new Map(form.value.pairs);
  const levels = isTooMany.value ? [] : (answer.value?.levels ?? []);
  form.value = { ...form.value, pairs: levels.map(({ name }) => [name, given.get(name) ?? name]) };
});

const newNames = computed(() => new Set(form.value.pairs.flatMap(([from, to]) => (from !== to && to) || [])));

function rename(value: string, event: Event): void {
  const typed = (event.target as HTMLInputElement).value;
  form.value = {
    ...form.value,
    pairs: form.value.pairs.map(([from, to]) => [from, from === value ? typed : to]),
  };
}
</script>

<template>
  <div class="form">
    <label><span>Column</span> <ColumnChoice v-model="column" :offered /></label>
  </div>
  <p v-if="isTooMany">
    {{ quoted(column) }} has {{ count(answer?.total ?? 0) }} different values, too many to list. Cut it into
    bands, or use a formula.
  </p>
  <label v-for="[from, to] in form.pairs" :key="from" class="pair">
    <span class="clip" :title="from">{{ from }}</span>
    <ArrowRight class="muted" aria-label="becomes" />
    <input :value="to" :list="namesId" placeholder="Blank" @input="rename(from, $event)" />
  </label>
  <datalist :id="namesId">
    <option v-for="name in newNames" :key="name" :value="name" />
  </datalist>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  gap: var(--space-1);
  align-items: center;
}
</style>
