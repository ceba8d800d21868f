import { defineStore } from 'pinia';
import { ref } from 'vue';

/** Where a person is in the walk, and what they chose to see. Names that a model does not know are passed over. */
export const useWalk = defineStore('walk', () => ({
  chapter: ref(0),
  categories: ref<string[]>([]),
  columns: ref<string[]>([]),
  /** The row that the sums are worked for. */
  row: ref<number | null>(null),
}));
