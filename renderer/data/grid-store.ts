import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Filter } from '@shared/table/filter';
import { hasWords } from '@shared/grid/search';
import type { View } from '@shared/grid/view';
import { useProject } from '../stores/project';
import { rangeOf, type GridSelection } from './selection';

const wholeSheet = (): View => ({ search: '', filters: [], only: 'all', sort: null });

/** What the grid shows and what is selected in it. The view lasts while the person visits other steps. */
export const useGrid = defineStore('grid', () => {
  const project = useProject();
  const view = ref(wholeSheet());
  const heldFrom = ref(0);
  /** The view as the grid asks for it: its rows hold still while their cells are edited. */
  const heldView = computed((): View => ({ ...view.value, heldFrom: heldFrom.value }));
  /** The held view whose rows are on screen, as JSON. On a large sheet it can lag behind. */
  const shownView = ref('');
  const selection = shallowRef<GridSelection | null>(null);

  const range = computed(() => selection.value && rangeOf(selection.value));
  const behind = computed(() => shownView.value !== JSON.stringify(heldView.value));
  const narrowed = computed(
    () => hasWords(view.value) || view.value.filters.length > 0 || view.value.only !== 'all',
  );

  function setFilter(column: string, filter: Filter | null): void {
    view.value.filters = [
      ...view.value.filters.filter((other) => other.column !== column),
      ...(filter ? [filter] : []),
    ];
  }

  function showAll(): void {
    view.value = { ...wholeSheet(), sort: view.value.sort };
  }

  /** Searches, filters and sorts the cells as they are now. */
  function reapply(): void {
    heldFrom.value = project.open?.revision ?? 0;
    selection.value = null;
  }

  watch(view, reapply, { deep: true, flush: 'sync' });
  watch(
    () => project.open?.id,
    () => (view.value = wholeSheet()),
    { flush: 'sync' },
  );

  return { view, heldView, shownView, behind, selection, range, narrowed, setFilter, showAll, reapply };
});
