<script setup lang="ts">
import { storeToRefs } from 'pinia';
import { ref } from 'vue';
import type { Cleaning, ExportFormat } from '@shared/export/format';
import type { ChosenFile } from '@shared/messages/host';
import { quoted } from '@shared/words/format';
import ModalDialog from '../common/ModalDialog.vue';
import { writeFile } from '../engine/write-file';
import { useNotices } from '../stores/notices';
import CleaningChoice from './CleaningChoice.vue';
import { formatChoices, useExportChoice } from './export-choice';

/** Asks for a format and a place, and has `write` make the file. Further options go in the slot. */
const { name, write, alwaysCleaned } = defineProps<{
  title: string;
  /** The suggested file name, without its ending. */
  name: string;
  /** Otherwise the person may choose, and the cells start as they were typed. */
  alwaysCleaned?: boolean;
  leftOutRows: number;
  write: (file: ChosenFile, format: ExportFormat, cleaning?: Cleaning) => Promise<unknown>;
}>();
const emit = defineEmits<{ close: [] }>();
const notices = useNotices();
const { chosen } = storeToRefs(useExportChoice());
const cleaning = ref<Cleaning | undefined>(alwaysCleaned ? { leftOut: 'omit' } : undefined);

async function go(): Promise<void> {
  const { format } = formatChoices[chosen.value];
  emit('close');
  const file = await notices.attempt(() =>
    writeFile(`${name}.${format.type}`, (file) => write(file, format, cleaning.value)),
  );
  if (file) notices.done(`Exported ${quoted(file.name)}.`);
}
</script>

<template>
  <ModalDialog :title="title" @close="emit('close')">
    <div class="stack" role="radiogroup" aria-label="Format">
      <label v-for="({ label, hint }, id) in formatChoices" :key="id" class="choice">
        <input v-model="chosen" type="radio" name="export-format" :value="id" />
        <span>{{ label }}</span>
        <span class="muted small">{{ hint }}</span>
      </label>
    </div>
    <CleaningChoice v-model="cleaning" :optional="!alwaysCleaned" :left-out-rows="leftOutRows" />
    <slot />
    <template #actions>
      <button class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" autofocus @click="go">Export</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.choice {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0 var(--space-1);
  align-items: center;
}

.choice .muted {
  grid-column: 2;
}
</style>
