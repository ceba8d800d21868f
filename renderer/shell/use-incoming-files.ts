import { useEventListener } from '@vueuse/core';
import { ref } from 'vue';
import type { ChosenFile } from '@shared/messages/host';
import { useWaiting } from '../engine/waiting-store';
import { host } from '../host';
import { useNotices } from '../stores/notices';
import { isTyping } from './use-undo';

/** Files dropped anywhere on the window, and cells pasted from a spreadsheet. Gives whether a file hovers. */
export function useIncomingFiles(receive: (file: ChosenFile) => void) {
  const notices = useNotices();
  const waiting = useWaiting();
  const hovering = ref(false);

  async function take(file: File): Promise<void> {
    const chosen = await notices.attempt(() => waiting.showDuring(host.giveFile(file)));
    if (chosen) receive(chosen);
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
  useEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!isTyping() && text.trim().includes('\n')) void take(new File([text], 'Pasted cells.tsv'));
  });

  return hovering;
}
