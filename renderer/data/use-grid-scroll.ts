import { useElementSize, useEventListener } from '@vueuse/core';
import { computed, type Ref, ref, watch } from 'vue';
import { clamp } from '@shared/clamp';
import { HEADER_HEIGHT, MOST_HEIGHT, ROW_HEIGHT } from './grid-geometry';

/** Kept clear under the cursor, since a message at the foot of the window covers this much of the grid. */
const FOOT_MARGIN = 36;

/** Scrolling through any number of rows. `top` is in the rows' own pixels, whatever the scroll bar's scale. */
export function useGridScroll(scroller: Readonly<Ref<HTMLElement | null>>, rowCount: () => number) {
  const { width, height } = useElementSize(scroller);
  const top = ref(0);
  const left = ref(0);
  const rowsHeight = computed(() => Math.max(0, height.value - HEADER_HEIGHT));
  const clearHeight = computed(() => Math.max(ROW_HEIGHT, rowsHeight.value - FOOT_MARGIN));
  const mostTop = computed(() => Math.max(0, rowCount() * ROW_HEIGHT - clearHeight.value));
  const barTravel = computed(() => Math.min(mostTop.value, MOST_HEIGHT));
  const scale = computed(() => (mostTop.value > MOST_HEIGHT ? mostTop.value / MOST_HEIGHT : 1));

  function scrollTo(wanted: number): void {
    top.value = clamp(wanted, 0, mostTop.value);
    scroller.value?.scrollTo({ top: top.value / scale.value });
  }

  useEventListener(scroller, 'scroll', () => {
    const { scrollTop = 0, scrollLeft = 0 } = scroller.value ?? {};
    left.value = scrollLeft;
    const followsUs = scale.value > 1 && Math.abs(scrollTop - top.value / scale.value) < 1;
    if (!followsUs) top.value = Math.min(mostTop.value, scrollTop * scale.value);
  });

  // To scale, one notch of the wheel would pass over rows without showing them.
  const turnWheel = (event: WheelEvent) => {
    if (scale.value === 1 || event.shiftKey || event.ctrlKey) return;
    event.preventDefault();
    scroller.value?.scrollBy({ left: event.deltaX });
    scrollTo(top.value + event.deltaY);
  };
  useEventListener(scroller, 'wheel', turnWheel, { passive: false });
  watch(mostTop, () => scrollTo(top.value), { flush: 'post' });

  /** Scrolls no further than needed to show a row, and the span from `from` to `to` across. */
  function reveal(position: number, from: number, to: number): void {
    const rowTop = position * ROW_HEIGHT;
    scrollTo(Math.min(rowTop, Math.max(top.value, rowTop + ROW_HEIGHT - clearHeight.value)));
    scroller.value?.scrollTo({ left: Math.min(from, Math.max(left.value, to - width.value)) });
  }

  const firstRow = computed(() => Math.floor(top.value / ROW_HEIGHT));
  const rowsInSight = computed(() => Math.ceil(rowsHeight.value / ROW_HEIGHT) + 1);
  return { width, height, top, left, barTravel, firstRow, rowsInSight, scrollTo, reveal };
}
