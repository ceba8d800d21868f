import { useEventListener } from '@vueuse/core';
import { onMounted, type Ref } from 'vue';
import { OVERLAY } from '../../common/focus';

/**
 * A button that was clicked, or whose dialog has closed, would keep the focus and with it Enter and Space. So the focus
 * goes back to the field that takes the labelling keys. A button that is reached with Tab keeps it.
 */
export function useFocusReturn(field: Readonly<Ref<HTMLElement | null>>): void {
  const focus = () => field.value?.focus();
  let wasInOverlay = false;

  useEventListener('focusin', ({ target }) => {
    const isInOverlay = (target as Element).closest(OVERLAY) !== null;
    const isBack = wasInOverlay && !isInOverlay && (target as Element).matches('button');
    wasInOverlay = isInOverlay;
    if (isBack) focus();
  });
  useEventListener('click', ({ detail }) => {
    const control = document.activeElement;
    const isKept = control?.closest(`${OVERLAY}, [aria-expanded=true]`);
    if (detail > 0 && !isKept && control?.matches('button, [type=checkbox], [type=radio]')) focus();
  });
  onMounted(focus);
}
