import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { type RowOrder, SHEET_ORDER } from '@shared/prediction/views/predicted-rows';
import { quoted } from '@shared/words/format';
import { useProject } from '../../stores/project';

const USUAL_FIRST = 100;

/** How Predict's rows are sorted. It lasts while a row is looked at on What if. */
export const useRowOrder = defineStore('row order', () => {
  const project = useProject();
  const order = shallowRef(SHEET_ORDER);
  /** Of how many rows from the top of a ranked list to say what to expect. */
  const first = ref(USUAL_FIRST);
  watch(
    () => project.open?.id,
    () => {
      order.value = SHEET_ORDER;
      first.value = USUAL_FIRST;
    },
    { flush: 'sync' },
  );

  const isBy = (by: RowOrder['by'], name: string) => order.value.by === by && order.value.name === name;

  /** The same choice again turns the order round. The likeliest rows come first. */
  function sortBy(by: RowOrder['by'], name: string): void {
    order.value = { by, name, descending: isBy(by, name) ? !order.value.descending : by === 'probability' };
  }

  /** Empty for the sheet's own order. */
  const words = computed(() => {
    const { by, name, descending } = order.value;
    if (by === 'probability') return `${descending ? 'likeliest' : 'least likely'} ${quoted(name)} first`;
    if (by === 'row') return descending ? 'last row first' : '';
    return `by ${{ predicted: 'predicted category', confidence: 'confidence', column: quoted(name) }[by]}`;
  });

  return { order, first, words, isBy, sortBy };
});
