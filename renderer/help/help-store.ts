import { defineStore } from 'pinia';
import { ref } from 'vue';
import type { HelpPage } from './help-pages';

export const useHelp = defineStore('help', () => {
  const isOpen = ref(false);
  /** Kept while Help is closed, since a guide is followed a step at a time. */
  const page = ref<HelpPage>('backlog');

  function open(wanted = page.value): void {
    page.value = wanted;
    isOpen.value = true;
  }

  const openGuide = () => open(['shortcuts', 'glossary'].includes(page.value) ? 'backlog' : page.value);

  return { isOpen, page, open, openGuide };
});
