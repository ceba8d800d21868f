import { focusedField } from '../common/focus';
import { useAct } from '../engine/use-act';
import { useNotices } from '../stores/notices';
import { useProject } from '../stores/project';

/** Whether keys now go into a field that holds text. */
export function isTyping(): boolean {
  return focusedField() !== null;
}

/** Undo and redo of the project's edits. */
export function useUndo() {
  const act = useAct();
  const notices = useNotices();
  const project = useProject();

  return async (direction: 'undo' | 'redo'): Promise<void> => {
    const description = project.open && (await act('project.move', { direction }));
    if (description) notices.done(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${description}.`);
  };
}
