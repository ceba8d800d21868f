<script setup lang="ts">
/** Takes a number once it is complete and in range. Anything else is explained and put back. */
const { step = 1 } = defineProps<{ label: string; min: number; max?: number; step?: number | 'any' }>();
const value = defineModel<number>({ required: true });

function commit({ target }: Event): void {
  const input = target as HTMLInputElement;
  if (input.reportValidity()) value.value = input.valueAsNumber;
}

function putBack({ target }: Event): void {
  const input = target as HTMLInputElement;
  if (!input.validity.valid) input.valueAsNumber = value.value;
}
</script>

<template>
  <input
    type="number"
    required
    :aria-label="label"
    :value="value"
    :min="min"
    :max="max"
    :step="step"
    @change="commit"
    @blur="putBack"
  />
</template>

<style scoped>
input {
  width: 80px;
}
</style>
