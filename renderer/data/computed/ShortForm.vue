<script setup lang="ts" generic="Short extends Form<'reverse' | 'log' | 'ratio' | 'time-between'>">
import type { Form } from '@shared/table/computed';
import ColumnChoice from './ColumnChoice.vue';
import type { Offered } from './ways';

/** The forms that need a column or two and little else. */
defineProps<{ offered: Offered }>();
const form = defineModel<Short>({ required: true });

const labels = {
  reverse: ['Item'],
  log: ['Column'],
  ratio: ['Divide', 'By'],
  'time-between': ['From', 'To'],
};

const change = (patch: object) => (form.value = { ...form.value, ...patch });
const valueOf = (event: Event) => (event.target as HTMLSelectElement).value;

function choose(place: number, name: string): void {
  const columns = form.value.columns.map((held, at) => (at === place ? name : held));
  change({ columns, low: undefined, high: undefined, steps: undefined });
}
</script>

<template>
  <div class="form">
    <label v-for="(label, at) in labels[form.is]" :key="label">
      <span>{{ label }}</span>
      <ColumnChoice :model-value="form.columns[at]" :offered @update:model-value="choose(at, $event)" />
    </label>
    <label v-if="'unit' in form">
      <span>In</span>
      <select :value="form.unit" @change="change({ unit: valueOf($event) })">
        <option value="days">Days</option>
        <option value="months">Whole months</option>
        <option value="years">Whole years</option>
      </select>
    </label>
    <label v-if="'base' in form">
      <span>Base</span>
      <select :value="form.base" @change="change({ base: valueOf($event) })">
        <option value="e">Natural (ln)</option>
        <option value="10">10</option>
      </select>
    </label>
  </div>
  <label v-if="'plusOne' in form" class="row">
    <input type="checkbox" :checked="form.plusOne" @change="change({ plusOne: !form.plusOne })" />
    Add 1 first, so that 0 has a log too
  </label>
</template>
