import { defineStore } from 'pinia';
import { ref } from 'vue';
import { onHostEvent } from '../engine/events';

/** A file that the system hands over takes the window past Welcome, where left work is offered. */
export const useLeftWork = defineStore('leftWork', () => {
  const unseen = ref(false);
  onHostEvent('open', () => (unseen.value = true));
  return { unseen };
});
