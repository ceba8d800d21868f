<script setup lang="ts">
import type { PredictedRows } from '@shared/prediction/views/predicted-rows';
import HintTip from '../../common/HintTip.vue';
import { useRowOrder } from './row-order';

const { total } = defineProps<{ ranked: NonNullable<PredictedRows['ranked']>; total: number }>();
const sorting = useRowOrder();

function typed({ target }: Event): void {
  const { valueAsNumber } = target as HTMLInputElement;
  if (valueAsNumber >= 1) sorting.first = Math.min(total, Math.round(valueAsNumber));
}
</script>

<template>
  <p role="status">
    Of the
    <input
      type="number"
      min="1"
      :max="total"
      :value="Math.min(sorting.first, total)"
      aria-label="Rows from the top to count"
      @input="typed"
    />
    {{ ranked.descending ? 'likeliest' : 'least likely' }}, {{ ranked.expected }}
    <HintTip
      about="how many to expect"
      text="The rows’ probabilities are added up, and corrected by how such probabilities fared on held-out rows. The brackets give a 95% interval, for rows like those tested."
    />
  </p>
</template>

<style scoped>
input {
  width: 84px;
  margin-inline: var(--space-half);
}
</style>
