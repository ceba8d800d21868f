import { ask } from '../engine/ask';
import { onHostEvent } from '../engine/events';
import { useNotices } from '../stores/notices';
import { useProject } from '../stores/project';

/** A project that stops the engine this often is left closed, or the window would do nothing but reopen it. */
const MOST_RESTARTS = 2;
const WITHIN_MILLISECONDS = 60_000;

/** When the engine dies, has the new one reopen the project. If it cannot, Welcome offers the unsaved work. */
export function useRestart(): void {
  const project = useProject();
  const notices = useNotices();
  let restarts: number[] = [];

  onHostEvent('restarted', async () => {
    const lost = project.open;
    if (!lost) return;
    const now = performance.now();
    restarts = [...restarts.filter((time) => now - time < WITHIN_MILLISECONDS), now];
    const restored =
      restarts.length <= MOST_RESTARTS && (await ask('recovery.restore', { id: lost.id }).catch(() => null));
    if (!restored && project.open?.id === lost.id) project.open = null;
    const outcome = !restored
      ? 'and has closed the project. Close other programs before you open it again.'
      : restored.damaged || lost.unprotected
        ? 'and has brought your project back without its latest changes.'
        : 'and has brought your project back. Its last step may need doing again.';
    notices.show({
      tone: 'problem',
      message: `Pigeonhole had to restart, perhaps for lack of memory, ${outcome}`,
    });
  });
}
