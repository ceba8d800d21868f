import { useEventListener } from '@vueuse/core';

/**
 * A double click on a button counts once. Its second click would land on whatever the first has put there: the next
 * card, the next row to remove, or what lay behind a dialog. A button that is meant to be clicked in a run has `data-repeats`.
 */
export function useSingleClicks(): void {
  function dropRepeat(event: MouseEvent): void {
    const button = event.target instanceof Element && event.target.closest('button, [role=option]');
    if (event.detail < 2 || !button || button.hasAttribute('data-repeats')) return;
    event.preventDefault();
    event.stopPropagation();
  }
  useEventListener('click', dropRepeat, { capture: true });
}
