import { computed, type Ref, ref, watch } from 'vue';
import type { Page } from '@shared/labelling/bulk';

/** A second press must not accept the page that follows. */
const GLANCE_MILLISECONDS = 400;

/** A page of rows that a person reads, unticks and accepts. */
export function useTickedPage<Row>(page: Readonly<Ref<Page<Row> | null>>, pending: Readonly<Ref<boolean>>) {
  const unticked = ref(new Set<number>());
  const ticked = computed(() => page.value?.rows.filter(({ row }) => !unticked.value.has(row)) ?? []);
  let shownAt = 0;

  watch(page, (shown) => {
    // Any edit brings the page anew, and a row that is still on it stays unticked.
    unticked.value = new Set(shown?.rows.map(({ row }) => row).filter((row) => unticked.value.has(row)));
    shownAt = performance.now();
  });

  /** Whether the page has stood long enough to be accepted. It then has not, until it has again. */
  function isSeen(): boolean {
    if (pending.value || performance.now() - shownAt < GLANCE_MILLISECONDS) return false;
    shownAt = performance.now();
    return true;
  }

  return { unticked, ticked, isSeen };
}
