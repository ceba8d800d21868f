import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import type { Step } from '@shared/project/schemas/step';
import { ask } from '../engine/ask';
import { useNotices } from './notices';
import { useProject } from './project';

export type { Step };

/** Which step is on screen, and what another step has asked it to show. */
export const useNavigation = defineStore('navigation', () => {
  const notices = useNotices();
  const step = ref<Step>('data');
  /** A row for the Data screen to scroll to. It clears this once it has. */
  const wantedCell = ref<{ row: number; column?: string } | null>(null);

  function go(next: Step): void {
    // A refusal belongs to the screen that made it. One that offers a way out, as a failed save does, stays.
    if (next !== step.value && notices.notice?.tone === 'problem' && !notices.notice.action)
      notices.show(null);
    step.value = next;
    void notices.attempt(() => ask('project.setStep', { step: next }));
  }

  function showRow(row: number, column?: string): void {
    wantedCell.value = { row, column };
    go('data');
  }

  const project = useProject();
  watch(
    () => project.open?.id,
    () => (step.value = project.open?.step ?? 'data'),
    { flush: 'sync', immediate: true },
  );

  return { step, wantedCell, go, showRow };
});
