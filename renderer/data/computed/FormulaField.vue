<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue';
import { functions } from '@shared/formula/functions';
import { reference } from '@shared/formula/pieces';
import { LONGEST_FORMULA } from '@shared/table/computed';
import ColumnChoice from './ColumnChoice.vue';
import type { Offered } from './ways';

defineProps<{ offered: Offered }>();
const formula = defineModel<string>({ required: true });
const field = useTemplateRef('field');

async function insert(name: string): Promise<void> {
  if (!field.value) return;
  field.value.setRangeText(reference(name), field.value.selectionStart, field.value.selectionEnd, 'end');
  formula.value = field.value.value;
  await nextTick();
  field.value.focus();
}
</script>

<template>
  <textarea
    ref="field"
    v-model="formula"
    rows="5"
    :maxlength="LONGEST_FORMULA"
    spellcheck="false"
    aria-label="Formula"
    placeholder='IF([age] < 18, "minor", "adult")'
  />
  <ColumnChoice
    :key="formula"
    model-value=""
    prompt="Insert a column…"
    aria-label="Insert a column"
    :offered
    @update:model-value="insert"
  />
  <p class="muted small">Functions: {{ [...functions.keys()].sort().join(', ') }}.</p>
</template>

<style scoped>
textarea {
  flex: none;
  padding-block: var(--space-half);
  resize: vertical;
}
</style>
