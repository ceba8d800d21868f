<script setup lang="ts">
import type { LeftWork } from '@shared/messages/project';
import { dateAndTime, quoted } from '@shared/words/format';
import CalloutNote from '../common/CalloutNote.vue';
import { ask } from '../engine/ask';
import { useAct } from '../engine/use-act';
import { useProjectFiles } from '../shell/use-project-files';
import { useNotices } from '../stores/notices';
import { useQuestion } from '../stores/question';

/** Unsaved work from an earlier run. `settled`: it may no longer be waiting. */
const { work } = defineProps<{ work: LeftWork }>();
const emit = defineEmits<{ settled: [] }>();
const files = useProjectFiles();
const notices = useNotices();
const question = useQuestion();
const act = useAct();

async function recover(): Promise<void> {
  const { id } = work;
  await files.replace(async (leaving) => {
    const { damaged } = await ask('recovery.restore', { ...leaving, id });
    if (!damaged) return notices.done('Your work is back. Save it to keep it.');
    const message =
      'Your work is back, but part of its record was damaged, so its latest changes are missing.';
    notices.show({ tone: 'problem', message });
  });
  emit('settled');
}

async function discard(): Promise<void> {
  const choice = await question.pose({
    title: `Discard the unsaved work on ${quoted(work.name)}?`,
    message: 'This cannot be undone. Files that you saved stay as they are.',
    choices: [
      { value: 'discard', label: 'Discard' },
      { value: 'keep', label: 'Keep it' },
    ],
  });
  if (choice !== 'discard') return;
  await act('recovery.discard', { id: work.id });
  emit('settled');
}
</script>

<template>
  <CalloutNote tone="warning" role="group" :aria-label="`Unsaved work on ${work.name}`">
    <strong>Unsaved work on {{ quoted(work.name) }}</strong> was kept from {{ dateAndTime(work.time) }}.
    <template #actions>
      <button class="button" @click="recover">Recover</button>
      <button class="button quiet" @click="discard">Discard…</button>
      <slot />
    </template>
  </CalloutNote>
</template>
