import { useAct } from '../engine/use-act';
import { useNotices } from '../stores/notices';
import { useProject } from '../stores/project';

/** Whether keys now go into a field that holds text. */
export function isTyping(): boolean {
  return (
    document.activeElement?.matches('textarea, input:not([type=checkbox], [type=radio], [type=range])') ??
    false
  );
}

/** Undo and redo of the project's edits, or of the typing in a field that has the focus and holds some. */
export function useUndo() {
  const act = useAct();
  const notices = useNotices();
  const project = useProject();

  return async (direction: 'undo' | 'redo'): Promise<void> => {
    if (isTyping() && (document.activeElement as HTMLInputElement).value !== '') {
      document.execCommand(direction);
      return;
    }
    const description = project.open && (await act('project.move', { direction }));
    if (description) notices.done(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${description}.`);
  };
}
