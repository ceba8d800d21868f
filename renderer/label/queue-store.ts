import { defineStore } from 'pinia';
import { ref, shallowRef, watch } from 'vue';
import type { Queue } from '@shared/labelling/queues/queue';
import { useNavigation } from '../stores/navigation';
import { useProject } from '../stores/project';

export type LabelMode = 'cards' | 'search' | 'suggestions' | 'themes' | 'people';

/** Where the person is on the Label screen. It lasts while other steps are shown. */
export const useLabelQueue = defineStore('label-queue', () => {
  const project = useProject();
  const navigation = useNavigation();
  const mode = ref<LabelMode>('cards');
  const queue = shallowRef<Queue>({ kind: 'useful' });
  /** Rises whenever a queue is chosen, even the same one, which then starts over. */
  const turn = ref(0);
  /** The last row answered in this queue. */
  const after = ref(-1);
  const withIdentical = ref(false);
  /** The theme whose rows are being gone through. */
  const theme = ref<number | null>(null);
  /** Whether Search goes by meaning, and for what. */
  const byMeaning = ref(false);
  const meaning = ref('');

  function choose(wanted: Queue): void {
    [mode.value, queue.value, after.value] = ['cards', wanted, -1];
    turn.value++;
  }

  /** Goes to the Label screen, on this queue. */
  function open(wanted: Queue): void {
    choose(wanted);
    navigation.go('label');
  }

  /** All of them, or the rows of one. */
  function showThemes(id: number | null = null): void {
    [mode.value, theme.value] = ['themes', id];
  }

  function searchLike(text: string): void {
    [mode.value, byMeaning.value, meaning.value] = ['search', true, text];
  }

  function startOver(): void {
    choose({ kind: 'useful' });
    [withIdentical.value, theme.value, byMeaning.value, meaning.value] = [false, null, false, ''];
  }

  watch([() => project.open?.id, () => project.open?.target?.name, () => project.open?.rowCount], startOver, {
    flush: 'sync',
  });

  // A queue follows its category, wherever that is renamed or merged: into the one that is new or has gained rows.
  watch(
    () => project.categories,
    (now, before) => {
      const followed = queue.value;
      if (!('category' in followed) || now.some(({ name }) => name === followed.category)) return;
      const rowsBefore = new Map(before.map(({ name, rows }) => [name, rows]));
      const successor = now.find(({ name, rows }) => rows > (rowsBefore.get(name) ?? -1));
      if (successor) queue.value = { ...followed, category: successor.name };
      else choose({ kind: 'useful' });
    },
    { flush: 'sync' },
  );

  return { mode, queue, turn, after, withIdentical, theme, byMeaning, meaning, open, showThemes, searchLike };
});
