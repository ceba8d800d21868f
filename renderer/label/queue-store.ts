import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { Queue } from '@shared/labelling/queue';
import { useNavigation } from '../stores/navigation';
import { useProject } from '../stores/project';

/** The queue that the Label screen is on. It lasts while other steps are shown. */
export const useLabelQueue = defineStore('label-queue', () => {
  const project = useProject();
  const navigation = useNavigation();
  const queue = shallowRef<Queue>({ kind: 'useful' });

  watch(
    [() => project.open?.id, () => project.open?.target?.name],
    () => (queue.value = { kind: 'useful' }),
    { flush: 'sync' },
  );

  /** Goes to the Label screen, on this queue. */
  function open(wanted: Queue): void {
    queue.value = wanted;
    navigation.go('label');
  }

  return { queue, open };
});
