import { pasteable } from '@shared/study/print/html';
import type { Section } from '@shared/study/print/section';
import type { Note } from '@shared/note';
import { copyToClipboard } from '../charts/use-picture';
import { useNotices } from '../stores/notices';

export function useCopySections() {
  const notices = useNotices();
  return (sections: Section[], notes: Note[] = []) =>
    notices.attempt(async () => {
      const { html, text } = pasteable(sections, notes);
      await copyToClipboard({
        'text/html': new Blob([html], { type: 'text/html' }),
        'text/plain': new Blob([text], { type: 'text/plain' }),
      });
      notices.done('Copied. Paste it into Word or Excel.');
    });
}
