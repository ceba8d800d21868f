import { useIntervalFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { host } from '../host';

const PATIENCE_MILLISECONDS = 250;

/**
 * Whether the engine's own thread is held up, as by sorting a million texts. A slow answer alone does not tell, since
 * it may wait on a job that shows its own progress, so a trivial question is sent after it.
 */
export const useWaiting = defineStore('waiting', () => {
  const unanswered = ref(0);
  const heldUp = ref(false);
  const slow = ref(false);
  let isAsking = false;

  async function check(): Promise<void> {
    heldUp.value = isAsking;
    if (isAsking) return;
    isAsking = true;
    await host.ask('project.locale', {}).catch(() => undefined);
    heldUp.value = isAsking = false;
  }

  const checks = useIntervalFn(check, PATIENCE_MILLISECONDS, { immediate: false });
  watch(
    () => unanswered.value > 0,
    (isWaiting) => (isWaiting ? checks.resume() : checks.pause()),
  );

  function during<T>(answer: Promise<T>): Promise<T> {
    unanswered.value++;
    return answer.finally(() => unanswered.value--);
  }

  /** For the page's own work that has no progress to show. */
  function showDuring<T>(work: Promise<T>): Promise<T> {
    const timer = setTimeout(() => (slow.value = true), PATIENCE_MILLISECONDS);
    return work.finally(() => {
      clearTimeout(timer);
      slow.value = false;
    });
  }

  return { working: computed(() => heldUp.value || slow.value), during, showDuring };
});
