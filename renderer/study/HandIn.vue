<script setup lang="ts">
import { FileText } from '@lucide/vue';
import { R_DATA_FILE } from '@shared/chapter/data-file';
import type { HandInFile } from '@shared/messages/study';
import { sectionsOf } from '@shared/study/print/sections';
import type { StudyResult } from '@shared/study/result';
import { quoted } from '@shared/words/format';
import PopoverPanel from '../common/PopoverPanel.vue';
import { ask } from '../engine/ask';
import { writeFile } from '../engine/write-file';
import { useNotices } from '../stores/notices';
import { useCopySections } from './use-copy-sections';

const { study } = defineProps<{ study: StudyResult; disabled: boolean }>();
const notices = useNotices();
const copy = useCopySections();

const save = (what: HandInFile, name: string) =>
  notices.attempt(async () => {
    const file = await writeFile(name, (file) => ask('study.handIn', { what, file }));
    if (file) notices.done(`Saved ${quoted(file.name)}.`);
  });

const ways = [
  {
    title: 'Word chapter…',
    words: 'Methods, results, tables and figures in APA style, with the R code.',
    go: () => save('chapter', `Study of ${study.target}.docx`),
  },
  {
    title: 'Copy all tables',
    words: 'To paste into Word or Excel.',
    go: () => copy(sectionsOf(study), study.notes),
  },
  {
    title: 'R code…',
    words: 'For someone who wants to check the estimates.',
    go: () => save('code', 'study.R'),
  },
  {
    title: 'Data for R…',
    words: 'The rows that the code reads. Mind whom you give them to.',
    go: () => save('data', R_DATA_FILE),
  },
];
</script>

<template>
  <PopoverPanel label="Hand in" align="end" :width="340">
    <template #trigger>
      <button class="button primary" :disabled><FileText aria-hidden="true" /> Hand in</button>
    </template>
    <template #default="{ close }">
      <div>
        <button v-for="{ title, words, go } in ways" :key="title" class="entry" @click="(close(), go())">
          <strong>{{ title }}</strong><br /><span class="muted small">{{ words }}</span>
        </button>
      </div>
    </template>
  </PopoverPanel>
</template>
