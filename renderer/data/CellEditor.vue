<script setup lang="ts">
import { onMounted, useId, useTemplateRef } from 'vue';
import { useAnswer } from '../engine/use-answer';

const { column, suggest } = defineProps<{ column: string; suggest: boolean }>();
const emit = defineEmits<{ finish: [keep: boolean, down: number, across: number]; leave: [] }>();
const text = defineModel<string>({ required: true });
const field = useTemplateRef<HTMLTextAreaElement | HTMLInputElement>('field');
const listId = useId();
const { answer } = useAnswer('data.levels', () => (suggest ? { column, search: '' } : null));

onMounted(() => field.value?.focus({ preventScroll: true }));

function press(event: KeyboardEvent): void {
  event.stopPropagation();
  if (event.isComposing || !['Enter', 'Tab', 'Escape'].includes(event.key)) return;
  event.preventDefault();
  const step = event.shiftKey ? -1 : 1;
  emit('finish', event.key !== 'Escape', event.key === 'Enter' ? step : 0, event.key === 'Tab' ? step : 0);
}
</script>

<template>
  <!-- A one-line field would drop the line breaks of a text. -->
  <component
    :is="suggest ? 'input' : 'textarea'"
    ref="field"
    class="editor"
    :value="text"
    :list="suggest ? listId : undefined"
    :aria-label="`New value for ${column}`"
    @input="text = field?.value ?? ''"
    @keydown="press"
    @mousedown.stop
    @dblclick.stop
    @blur="emit('leave')"
  />
  <datalist v-if="answer" :id="listId">
    <option v-for="{ name } in answer.levels" :key="name" :value="name" />
  </datalist>
</template>

<style scoped>
.editor {
  position: absolute;
  width: 100%;
  height: 100%;
  inset: 0;
  overflow: hidden;
  border-radius: 0;
  outline-offset: -2px;
  line-height: 26px;
  white-space: pre;
  resize: none;
}
</style>
