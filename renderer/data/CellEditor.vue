<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useAnswer } from '../engine/use-answer';
import { useEditing } from './editing-store';
import { ROW_HEIGHT } from './grid-geometry';

const MOST_SUGGESTIONS = 5;
const MOST_LINES = 5;

/**
 * One field, unseen until it is typed in, that has the focus for as long as a cell is selected. So the first key of
 * a value needs no special care, and an input method can compose from that key on.
 */
const { column } = defineProps<{
  column?: { name: string; kind: string };
  /** Whether there is more room above the cell than below. */
  upwards: boolean;
  describedCell?: string;
}>();
const emit = defineEmits<{ typed: [text: string]; press: [event: KeyboardEvent] }>();
const editing = useEditing();
const field = useTemplateRef('field');
/** What the suggestions must hold. Stepping through them changes the text, but not this. */
const search = ref('');

/** Where a cell can hold several categories, the suggestions are for the one after the last separator. */
const separator = ref<string>();
const earlierEnd = computed(() => (separator.value ? search.value.lastIndexOf(separator.value) + 1 : 0));
const withEarlier = (name: string) => `${search.value.slice(0, earlierEnd.value)} ${name}`.trimStart();

const { answer } = useAnswer('data.levels', () =>
  editing.editor && column?.kind === 'category'
    ? { column: column.name, search: search.value.slice(earlierEnd.value) }
    : null,
);
watch(answer, (levels) => (separator.value = levels?.separator));
const suggestions = computed(() =>
  editing.editor
    ? (answer.value?.levels.slice(0, MOST_SUGGESTIONS).map(({ name }) => withEarlier(name)) ?? [])
    : [],
);
const lines = computed(() => Math.min(MOST_LINES, editing.editor?.text.split('\n').length ?? 1));

/** The caret keeps its distance from the end, since a cell's own text may arrive between two keys. */
function write(into: HTMLTextAreaElement, text: string): void {
  const caret = Math.max(0, text.length - (into.value.length - into.selectionEnd));
  into.value = text;
  into.setSelectionRange(caret, caret);
}

// At once, since the next key may arrive before Vue renders.
watch(
  () => editing.editor?.text,
  (text) => {
    if (field.value && field.value.value !== (text ?? '')) write(field.value, text ?? '');
    if (text === undefined) search.value = '';
  },
  { flush: 'sync' },
);

function input(): void {
  const text = field.value?.value ?? '';
  if (!editing.editor) emit('typed', text);
  else editing.editor.text = text;
  if (editing.editor) search.value = text;
  // No cell is selected, and the text must not wait for the next one.
  else if (field.value) field.value.value = '';
}

function press(event: KeyboardEvent): void {
  const { editor } = editing;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!editor || !step || !event.altKey || suggestions.value.length === 0) return emit('press', event);
  event.preventDefault();
  const next = Math.max(-1, suggestions.value.indexOf(editor.text) + step) % suggestions.value.length;
  editor.text = suggestions.value.at(next) ?? editor.text;
}

function pick(name: string): void {
  if (editing.editor) editing.editor.text = name;
  void editing.commit();
}

const hasFocus = () => document.activeElement === field.value;

/** A visit to another window leaves the cell open, since the field then stays the page's active element. */
const leave = () => hasFocus() || editing.commit();

defineExpose({ hasFocus, focus: () => field.value?.focus({ preventScroll: true }) });
</script>

<template>
  <div class="editor" :class="{ open: editing.editor, upwards }">
    <textarea
      ref="field"
      tabindex="-1"
      spellcheck="false"
      :style="{ height: `${ROW_HEIGHT + (lines - 1) * 26}px` }"
      :aria-label="`New value for ${column?.name ?? 'the cell'}`"
      aria-controls="sheet-grid"
      :aria-activedescendant="editing.editor ? undefined : describedCell"
      @input="input"
      @keydown="press"
      @mousedown="editing.editor && (editing.editor.amends = true)"
      @blur="leave"
    />
    <div v-if="suggestions.length" class="suggestions floating" role="listbox" aria-label="Categories">
      <div
        v-for="name in suggestions"
        :key="name"
        class="entry clip"
        role="option"
        :aria-selected="name === editing.editor?.text"
        @mousedown.prevent
        @click="pick(name)"
      >
        {{ name }}
      </div>
    </div>
  </div>
</template>

<style scoped>
.editor {
  position: absolute;
  display: flex;
  flex-direction: column;
  gap: 2px;
  opacity: 0;
}

.upwards {
  flex-direction: column-reverse;
  translate: 0 calc(28px - 100%);
}

.open {
  opacity: 1;
  pointer-events: auto;
}

.editor textarea {
  overflow: hidden;
  border-radius: 0;
  outline: 2px solid var(--accent);
  outline-offset: -2px;
  line-height: 26px;
  white-space: pre;
  resize: none;
}

.suggestions {
  padding: var(--space-half);
  cursor: pointer;
}

[aria-selected='true'] {
  background: var(--accent-soft);
}
</style>
