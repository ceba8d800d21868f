<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { type NumberStyle, readTypedNumber, writeNumber } from '@shared/table/typed-numbers';

/** A field for one of a column's numbers, typed as the sheet shows them. Null is an empty field. */
const { numberStyle, lazy } = defineProps<{
  numberStyle: NumberStyle;
  /** Gives the number only on Enter or on leaving the field. */
  lazy?: boolean;
}>();
const value = defineModel<number | null>({ required: true });
const emit = defineEmits<{ validity: [isValid: boolean] }>();

const text = ref('');
const typed = computed(() => (text.value.trim() === '' ? null : readTypedNumber(text.value, numberStyle)));
const isValid = computed(() => !Number.isNaN(typed.value));
const written = (number: number | null) => (number === null ? '' : writeNumber(number, numberStyle));

// Writing the number back while it is typed would swallow its decimal mark.
watch(value, (number) => number !== typed.value && (text.value = written(number)), { immediate: true });
watch(isValid, (valid) => emit('validity', valid));

function give(): void {
  if (isValid.value) value.value = typed.value;
}

/** Shows how the text was read: 12 among percents becomes 12%. */
function finish(event: Event): void {
  give();
  if (isValid.value) text.value = written(typed.value);
  const field = event.target as HTMLInputElement;
  field.setCustomValidity(isValid.value ? '' : 'This is not a number. Type it as the sheet shows them.');
  field.reportValidity();
}

function edit(event: Event): void {
  (event.target as HTMLInputElement).setCustomValidity('');
  if (!lazy) give();
}
</script>

<template>
  <input v-model="text" inputmode="decimal" :aria-invalid="!isValid" @input="edit" @change="finish" />
</template>

<style scoped>
input {
  min-width: 0;
}

[aria-invalid='true'] {
  border-color: var(--danger);
}
</style>
