import { defineStore } from 'pinia';
import { ref } from 'vue';

/** Named as its file in docs/, where it has one. */
export type HelpPage =
  'guide-backlog' | 'guide-study' | 'guide-next-month' | 'guide-languages' | 'shortcuts' | 'glossary';

export const useHelp = defineStore('help', () => {
  const isOpen = ref(false);
  /** Kept while Help is closed, since a guide is followed a step at a time. */
  const page = ref<HelpPage>('guide-backlog');

  function open(wanted = page.value): void {
    page.value = wanted;
    isOpen.value = true;
  }

  const openGuide = () => open(page.value.startsWith('guide') ? page.value : 'guide-backlog');

  return { isOpen, page, open, openGuide };
});
