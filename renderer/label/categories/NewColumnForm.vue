<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue';
import { usualNewColumn } from '@shared/labelling/new-column';
import type { OpenProject } from '@shared/messages/project';
import { useAct } from '../../engine/use-act';
import { useLesson } from '../../welcome/lesson-store';

const { open } = defineProps<{ open: OpenProject }>();
const emit = defineEmits<{ made: [] }>();
const act = useAct();
const field = useTemplateRef('field');
const column = ref(usualNewColumn(open.columns.map(({ name }) => name)));
const categories = ref(open.target ? '' : (useLesson().lesson?.categories?.join('\n') ?? ''));
defineExpose({ column });

async function make(): Promise<void> {
  const made = await act('label.newColumn', { ...column.value, categories: categories.value.split('\n') });
  if (made !== undefined) emit('made');
}

onMounted(() => {
  field.value?.focus();
  field.value?.select();
});
</script>

<template>
  <form class="stack loose" @submit.prevent="make">
    <label class="stack">
      <span>Name of the new column</span>
      <input ref="field" v-model="column.name" required autofocus />
    </label>
    <label class="stack">
      <span>Categories, one on each line <span class="muted">(or add them as you go)</span></span>
      <textarea v-model="categories" rows="5" />
    </label>
    <label class="field"
      ><input v-model="column.several" type="checkbox" /> A row can have several categories</label
    >
    <div><button class="button primary">Start labelling</button></div>
  </form>
</template>

<style scoped>
label.stack {
  gap: var(--space-half);
}

textarea {
  padding-block: var(--space-half);
  resize: vertical;
}
</style>
