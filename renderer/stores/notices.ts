import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { Problem } from '@shared/problem';

interface Notice {
  tone: 'done' | 'problem';
  message: string;
  action?: { label: string; run: () => void };
}

const DONE_MILLISECONDS = 4000;

/** The one passing message at the foot of the window. A problem stays until it is dismissed or replaced. */
export const useNotices = defineStore('notices', () => {
  const notice = shallowRef<Notice | null>(null);
  let timer: number | undefined;

  function show(next: Notice | null): void {
    clearTimeout(timer);
    notice.value = next;
    if (next?.tone === 'done') timer = window.setTimeout(() => show(null), DONE_MILLISECONDS);
  }

  const done = (message: string) => show({ tone: 'done', message });

  /** Runs something that the person asked for. If it fails they are told why, and the result is undefined. */
  async function attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // News of a restart says what became of the project, and can arrive before the steps that it stopped.
      const isTold = error.code === 'engine-stopped' && notice.value?.tone === 'problem';
      if (error.code !== 'cancelled' && !isTold) show({ tone: 'problem', message: error.message });
      return undefined;
    }
  }

  return { notice, show, done, attempt };
});
