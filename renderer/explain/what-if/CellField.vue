<script setup lang="ts">
import { computed, useId } from 'vue';
import type { Cell, Field } from '@shared/explanation/what-if-form';
import type { Oddity } from '@shared/terms/oddities';
import { dateText } from '@shared/table/dates';
import TypedNumber from '../../common/TypedNumber.vue';
import { valueWords } from '../../data/kinds';

const { field, cell } = defineProps<{ field: Field; cell: Cell; oddity?: Oddity; follows?: boolean }>();
const emit = defineEmits<{ change: [cell: Cell] }>();
const id = useId();

const remarks: Record<Oddity, string> = {
  unseen: 'The model never saw this value.',
  blank: 'Blank: the model has nothing to go on here.',
  far: 'Far outside the rows that the model learned from.',
  'no-known-word': 'The model knows none of these words.',
};

const currentNames = computed(() => new Map(field.kind === 'category' ? field.renamed : []));

const number = computed({
  get: () => (typeof cell === 'number' ? cell : null),
  set: (value) => emit('change', value),
});
const text = computed({
  get: () => String(cell ?? ''),
  set: (value) => emit('change', value === '' ? null : value),
});
const day = computed({
  get: () => (typeof cell === 'number' ? dateText(cell).slice(0, 10) : ''),
  set: (value) => emit('change', Number.isNaN(Date.parse(value)) ? null : Date.parse(value) / 86_400_000),
});

const computedText = computed(() => {
  if (typeof cell === 'number') return valueWords(field.kind, cell);
  return cell === null ? '(blank)' : (currentNames.value.get(cell) ?? cell);
});

/** Whole steps where the column holds whole numbers, and otherwise a round hundredth of its range or less. */
const slider = computed(() => {
  if (!('lowest' in field) || field.lowest === field.highest) return null;
  const whole = field.kind === 'date' || [field.lowest, field.highest, field.typical].every(Number.isInteger);
  const step = Math.max(
    whole ? 1 : 0,
    Number(`1e${Math.floor(Math.log10((field.highest - field.lowest) / 100))}`),
  );
  return { step, min: Number((Math.floor(field.lowest / step) * step).toPrecision(14)), max: field.highest };
});
</script>

<template>
  <div class="cell" :class="field.kind">
    <label class="muted clip" :for="id" :title="field.name">{{ field.name }}</label>
    <output v-if="follows" :id title="Computed from the other columns">= {{ computedText }}</output>
    <textarea v-else-if="field.kind === 'text'" :id v-model="text" rows="4" placeholder="Type a text" />
    <select v-else-if="field.kind === 'category'" :id v-model="text">
      <option v-for="value in new Set([...field.values, text, ''])" :key="value" :value>
        {{ currentNames.get(value) ?? (value || '(blank)') }}
      </option>
    </select>
    <input v-else-if="field.kind === 'date'" :id v-model="day" type="date" />
    <TypedNumber v-else :id v-model="number" :number-style="field.style ?? { decimalMark: '.' }" />
    <input
      v-if="slider && !follows"
      v-model.number="number"
      class="wide"
      type="range"
      v-bind="slider"
      :aria-label="`Slide ${field.name}`"
    />
    <p v-if="oddity" class="wide remark small">{{ remarks[oddity] }}</p>
  </div>
</template>

<style scoped>
.cell {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  gap: 2px var(--space-1);
  align-items: center;
}

.wide,
.text > * {
  grid-column: 1 / -1;
}

textarea {
  padding-block: var(--space-half);
  resize: vertical;
}

[type='range'] {
  margin: 0;
}

.remark {
  color: var(--warning);
}
</style>
