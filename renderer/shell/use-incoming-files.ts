import { useEventListener } from '@vueuse/core';
import { ref } from 'vue';
import { limits } from '@shared/limits';
import type { FileTicket } from '@shared/messages/host';
import { Problem } from '@shared/problem';
import { count, quoted } from '@shared/words/format';
import { host } from '../host';
import { useNotices } from '../stores/notices';
import { isTyping } from './use-undo';

async function contentsOf(file: File): Promise<Uint8Array> {
  if (file.size > limits.fileBytes)
    throw new Problem(
      'too-large',
      `${quoted(file.name)} is larger than ${count(limits.fileBytes / 1e6)} MB, the most that can be dropped. Split it into smaller files.`,
    );
  const contents = await file.arrayBuffer().catch(() => {
    throw new Problem(
      'not-opened',
      `${quoted(file.name)} could not be read. If it is a folder, drop a file from it.`,
    );
  });
  return new Uint8Array(contents);
}

/** Files dropped anywhere on the window, and cells pasted from a spreadsheet. Gives whether a file hovers. */
export function useIncomingFiles(receive: (file: FileTicket) => void) {
  const notices = useNotices();
  const hovering = ref(false);

  async function take(file: File): Promise<void> {
    const ticket = await notices.attempt(async () => host.giveFile(file.name, await contentsOf(file)));
    if (ticket) receive(ticket);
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
