import { useEventListener } from '@vueuse/core';
import { ref } from 'vue';
import type { ChosenFile } from '@shared/messages/host';
import { quoted } from '@shared/words/format';
import { focusedField } from '../common/focus';
import { useWaiting } from '../engine/waiting-store';
import { host } from '../host';
import { useNotices } from '../stores/notices';
import { useProject } from '../stores/project';
import { useQuestion } from '../stores/question';

/** Files dropped anywhere on the window, and cells pasted from a spreadsheet. Gives whether a file hovers. */
export function useIncomingFiles(receive: (file: ChosenFile) => void) {
  const notices = useNotices();
  const project = useProject();
  const question = useQuestion();
  const waiting = useWaiting();
  const hovering = ref(false);

  async function take(file: File): Promise<void> {
    const chosen = await notices.attempt(() => waiting.showDuring(host.giveFile(file)));
    if (chosen) receive(chosen);
  }

  /** A project with work in it asks what any file is for. One without would give way to a slip of the hand. */
  async function mayOpenPasted(): Promise<boolean> {
    if (project.open?.status !== 'new') return true;
    const choice = await question.pose({
      title: 'Open the pasted cells as a new sheet?',
      message: `They would take the place of ${quoted(project.open.name)}. To paste into that sheet, select a cell on Data first.`,
      choices: [{ value: 'open', label: 'Open as a new sheet' }],
    });
    return choice === 'open';
  }

  useEventListener('dragover', (event) => {
    hovering.value = event.dataTransfer?.types.includes('Files') ?? false;
    if (hovering.value) event.preventDefault();
  });
  useEventListener('dragleave', (event) => {
    if (!event.relatedTarget) hovering.value = false;
  });
  useEventListener('drop', (event) => {
    hovering.value = false;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    if (files.length === 1) void take(files[0]);
    else notices.show({ tone: 'problem', message: 'Drop one file at a time.' });
  });
  useEventListener('paste', async (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    // Selected cells of the grid have taken it.
    if (event.defaultPrevented || focusedField() || !text.trim().includes('\n')) return;
    if (await mayOpenPasted()) await take(new File([text], 'Pasted cells.tsv'));
  });

  return hovering;
}
