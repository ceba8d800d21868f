import { useSessionStorage } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { Lesson } from '@shared/messages/project';
import { useFitting } from '../compare/fitting';
import { ask } from '../engine/ask';
import { useExplain } from '../explain/explain-store';
import { useWalk } from '../explain/how-it-works/walk-store';
import { useNavigation } from '../stores/navigation';
import { useProject } from '../stores/project';

/** The walk through the example that is open. It follows a person who finds their own way. */
export const useLesson = defineStore('lesson', () => {
  const project = useProject();
  const navigation = useNavigation();
  const explain = useExplain();
  const fitting = useFitting();
  /** It outlasts a reload of the page, as its project does. */
  const kept = useSessionStorage<{ project?: string; lesson?: Lesson | null }>('lesson', {});
  const lesson = computed({
    get: () => (kept.value.project === project.open?.id && kept.value.lesson) || null,
    set: (own) => (kept.value = { project: project.open?.id, lesson: own }),
  });
  const place = ref(0);
  const stops = computed(() => lesson.value?.stops ?? []);
  /** The stop for what is on screen, or −1. */
  const here = computed(() =>
    stops.value.findIndex(({ step, tab = explain.tab }) => step === navigation.step && tab === explain.tab),
  );

  watch(here, (at) => at >= 0 && (place.value = at), { immediate: true });

  const hasFit = async () => (await ask('compare.fits', {})).length > 0;

  /** Whoever skips Fit has it pressed for them, and stays on Compare to see the result. */
  async function goTo(at: number): Promise<void> {
    const { step, tab, chapter } = stops.value[at];
    if ((step === 'explain' || step === 'predict') && !(await hasFit())) {
      navigation.go('compare');
      return fitting.fit();
    }
    if (tab) explain.tab = tab;
    if (chapter !== undefined) useWalk().chapter = chapter;
    navigation.go(step);
  }

  return { lesson, stops, place, here, goTo };
});
