import { defineStore } from 'pinia';
import { ref } from 'vue';
import { useNavigation } from '../../stores/navigation';
import { useLabelQueue } from '../queue-store';

export type PeopleTab = 'agreement' | 'disagreements' | 'shares';

export const usePeople = defineStore('people', () => {
  const queue = useLabelQueue();
  const navigation = useNavigation();
  const tab = ref<PeopleTab>('agreement');
  /** Whether the dialog that shares out rows is open. */
  const isSharing = ref(false);

  function show(wanted: PeopleTab): void {
    [queue.mode, tab.value] = ['people', wanted];
    navigation.go('label');
  }

  return { tab, isSharing, show };
});
