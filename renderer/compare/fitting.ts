import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { EarlyResult } from '@shared/compare/early-result';
import { type Failure, Problem } from '@shared/problem';
import { ask } from '../engine/ask';
import { onEngineEvent } from '../engine/events';
import { useProject } from '../stores/project';

/** The fit that is under way and the one on screen. Both last while the person visits other steps. */
export const useFitting = defineStore('fitting', () => {
  const project = useProject();
  const asked = ref(false);
  const running = computed(() => asked.value || project.taskIn('fit') !== null);
  const early = shallowRef<EarlyResult | null>(null);
  const problem = shallowRef<Failure | null>(null);
  /** The fit that the person asked to see. Null for the newest. */
  const picked = ref<number | null>(null);
  const tab = ref('rows');

  onEngineEvent('earlyResult', (value) => (early.value = value));
  watch(
    () => [project.open?.id, project.open?.target?.name].join(),
    () => (picked.value = null),
  );
  watch(
    () => [project.open?.id, project.open?.revision].join(),
    () => (problem.value = null),
  );

  async function fit(): Promise<void> {
    if (running.value) return;
    asked.value = true;
    // The last fit's early result may have arrived after its answer.
    early.value = null;
    problem.value = null;
    try {
      await ask('compare.fit', {});
      picked.value = null;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.code !== 'cancelled') problem.value = error;
    } finally {
      asked.value = false;
      early.value = null;
    }
  }

  return { running, early, problem, picked, tab, fit };
});
