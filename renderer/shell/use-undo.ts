import { useEditing } from '../data/editing-store';
import { useAct } from '../engine/use-act';
import { useNotices } from '../stores/notices';
import { useProject } from '../stores/project';

/** Undo and redo of the project's edits. */
export function useUndo() {
  const act = useAct();
  const editing = useEditing();
  const notices = useNotices();
  const project = useProject();

  return async (direction: 'undo' | 'redo'): Promise<void> => {
    if (editing.editor) {
      // What was typed in the cell becomes the step to undo, so that Redo can bring it back.
      const before = project.open?.revision;
      await editing.commit();
      if (project.open?.revision === before) return;
    }
    const description = project.open && (await act('project.move', { direction }));
    if (description) notices.done(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${description}.`);
  };
}
