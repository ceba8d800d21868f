import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import type { Filter } from '@shared/grid/filter';
import type { View } from '@shared/grid/view';
import { useProject } from '../stores/project';

const wholeSheet = (): View => ({ search: '', filters: [], only: 'all', sort: null });

/** What the grid shows and what is chosen in it. It lasts while the person visits other steps. */
export const useGrid = defineStore('grid', () => {
  const project = useProject();
  const view = ref(wholeSheet());
  /** The view whose rows are on screen, as JSON. On a large sheet it can lag behind. */
  const shownView = ref('');
  /** A position in the view and a place among the columns. */
  const cursor = ref({ position: 0, column: 0 });
  /** The other end of the chosen rows. Null while none is chosen. */
  const anchor = ref<number | null>(null);

  const chosen = computed(() => {
    if (anchor.value === null) return null;
    const ends = [anchor.value, cursor.value.position];
    return { from: Math.min(...ends), to: Math.max(...ends) };
  });
  const behind = computed(() => shownView.value !== JSON.stringify(view.value));
  const narrowed = computed(
    () => view.value.search !== '' || view.value.filters.length > 0 || view.value.only !== 'all',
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

  function choose(position: number, column: number, extend = false): void {
    anchor.value = extend ? (anchor.value ?? cursor.value.position) : position;
    cursor.value = { position, column };
  }

  function chooseNothing(): void {
    anchor.value = null;
    cursor.value = { ...cursor.value, position: 0 };
  }

  watch(view, chooseNothing, { deep: true, flush: 'sync' });
  watch(
    () => project.open?.id,
    () => {
      view.value = wholeSheet();
      cursor.value.column = 0;
    },
    { flush: 'sync' },
  );

  return { view, shownView, behind, cursor, chosen, narrowed, setFilter, showAll, choose, chooseNothing };
});
