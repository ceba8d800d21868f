<script setup lang="ts">
import { Dices, RotateCcw } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { Explained } from '@shared/messages/explain';
import { quoted } from '@shared/words/format';
import IconButton from '../../common/IconButton.vue';
import { ask } from '../../engine/ask';
import { useAnswer } from '../../engine/use-answer';
import { useNotices } from '../../stores/notices';
import { useExplain } from '../explain-store';

const { model } = defineProps<{ model: Explained }>();
const explain = useExplain();
const notices = useNotices();
/** Null for a row of a scored file, which is not the sheet's to change. */
const ownRow = computed(() => {
  const { start } = explain;
  return typeof start?.file === 'number' ? { file: start.file, number: start.number } : null;
});
const file = ref(ownRow.value?.file ?? 0);

const { answer: current, problem } = useAnswer('explain.row', () => ownRow.value);
watch(current, (row) => row && explain.keepUpWith(row));
watch(problem, (failure) => {
  if (failure?.code !== 'unknown-row') return;
  file.value = 0;
  explain.startFrom(model, null);
});

const changed = computed(() =>
  explain.cells.some(
    (cell, at) => cell !== (explain.start ? explain.start.cells[at] : model.fields[at].typical),
  ),
);
const origin = computed(() => {
  const { start } = explain;
  if (!start) return changed.value ? 'A row of your own.' : 'A typical row. Change any value.';
  const label = start.label === null ? 'has no label' : `is labelled ${quoted(start.label)}`;
  const source = typeof start.file === 'string' ? ` of ${quoted(start.file)}` : '';
  return `Row ${start.number}${source} ${label}.${changed.value ? ' Changes here leave the sheet alone.' : ''}`;
});

const load = (number: number | null) =>
  notices.attempt(async () =>
    explain.startFrom(model, await ask('explain.row', { file: file.value, number })),
  );

// No text is typical, so a model with one starts from a real row.
if (!explain.start && !changed.value && model.fields.some(({ kind }) => kind === 'text')) void load(null);

function typed({ target }: Event): void {
  const { valueAsNumber } = target as HTMLInputElement;
  if (Number.isNaN(valueAsNumber)) explain.startFrom(model, null);
  else void load(valueAsNumber);
}
</script>

<template>
  <div class="stack">
    <select v-if="model.files.length > 1" v-model="file" aria-label="File of the row" @change="load(null)">
      <option v-for="(name, at) in model.files" :key="at" :value="at">{{ name }}</option>
    </select>
    <div class="row">
      <label class="field">
        Start from row <input type="number" min="1" :value="ownRow?.number" @change="typed" />
      </label>
      <span class="end">
        <IconButton data-repeats label="Start from a random row" :icon="Dices" @click="load(null)" />
        <IconButton
          label="Take back the changes"
          :icon="RotateCcw"
          :disabled="!changed"
          @click="explain.startFrom(model, explain.start)"
        />
      </span>
    </div>
    <p class="muted small">{{ origin }}</p>
  </div>
</template>

<style scoped>
input {
  width: 80px;
}

.field,
.end {
  white-space: nowrap;
}
</style>
