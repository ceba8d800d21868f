<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed } from 'vue';
import type { CountsOffer } from '@shared/messages/predict';
import type { Counts } from '@shared/prediction/counts/counts';
import { type CountsChoice, MOST_CUTS, periods } from '@shared/project/schemas/predicting';
import { quoted, shortened } from '@shared/words/format';
import IconButton from '../../common/IconButton.vue';
import TypedNumber from '../../common/TypedNumber.vue';
import ColumnSelect from '../../compare/setup/ColumnSelect.vue';

/** `counts` say what was made of the choice, once they are there. */
const { offer, choice, counts } = defineProps<{
  offer: CountsOffer;
  choice: CountsChoice;
  counts: Counts | null;
}>();
const emit = defineEmits<{ change: [changes: Partial<CountsChoice>] }>();

const current = computed(() => (counts?.by === choice.by ? counts : null));
const isOffered = (name: string | null) => offer.columns.some((column) => column.name === name);
const measures = computed(() => [
  { label: 'Counts', measure: 'count' as const, amount: null },
  { label: 'Shares', measure: 'share' as const, amount: null },
  ...offer.columns
    .filter(({ kind }) => kind === 'number')
    .map(({ name }) => ({
      label: `Sum of ${quoted(shortened(name))}`,
      measure: 'sum' as const,
      amount: name,
    })),
]);
const measure = computed({
  get: () =>
    measures.value.findIndex((each) => each.measure === choice.measure && each.amount === choice.amount),
  set: (at) => emit('change', { measure: measures.value[at].measure, amount: measures.value[at].amount }),
});
const period = computed({
  get: () => current.value?.period ?? null,
  set: (chosen) => emit('change', { period: chosen }),
});

/** An emptied field takes its cut point away. */
const moveCut = (cuts: number[], place: number, to: number | null) =>
  emit('change', { cuts: cuts.flatMap((cut, at) => (at === place ? (to ?? []) : cut)) });

function addCut(cuts: number[]): void {
  const [last = 0, before = 0] = [cuts.at(-1), cuts.at(-2)];
  emit('change', { cuts: [...cuts, Number((last + (Math.abs(last - before) || 1)).toPrecision(6))] });
}
</script>

<template>
  <select v-model="measure" aria-label="What to show">
    <option v-if="measure < 0" :value="-1" disabled>Choose…</option>
    <option v-for="({ label }, at) in measures" :key="at" :value="at">{{ label }}</option>
  </select>
  by
  <template v-if="period">
    <select v-model="period" aria-label="Period">
      <option v-for="name in periods" :key="name">{{ name }}</option>
    </select>
    of
  </template>
  <ColumnSelect
    aria-label="Column to count by"
    prompt="Choose a column"
    :model-value="isOffered(choice.by) ? choice.by : null"
    :columns="offer.columns"
    @update:model-value="emit('change', { by: $event ?? choice.by, period: null, cuts: null })"
  />
  <template v-if="current?.cuts && offer.numberStyle">
    cut at
    <TypedNumber
      v-for="(cut, at) in current.cuts"
      :key="`${at} ${cut}`"
      lazy
      :model-value="cut"
      :number-style="offer.numberStyle"
      :aria-label="`Cut point ${at + 1}`"
      @update:model-value="moveCut(current.cuts, at, $event)"
    />
    <IconButton
      v-if="current.cuts.length < MOST_CUTS"
      label="Add a cut point"
      :icon="Plus"
      @click="addCut(current.cuts)"
    />
  </template>
</template>

<style scoped>
select {
  max-width: 200px;
}

input {
  width: 72px;
}
</style>
