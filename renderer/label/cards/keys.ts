/** On layouts whose digits need Shift, the bare key counts too. */
export const digitOf = ({ key, code, shiftKey }: KeyboardEvent): string | undefined =>
  /^\d$/.test(key) ? key : shiftKey ? undefined : /^Digit(\d)$/.exec(code)?.[1];

/** Whether a key press belongs to a shortcut, or to a control that has the focus, other than `field`. */
export function isSpokenFor(event: KeyboardEvent, field: HTMLElement): boolean {
  const { target, key } = event;
  if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey)
    return true;
  if (target === field || !(target instanceof HTMLElement)) return false;
  if (target.closest('dialog, [role=dialog], textarea, select, input:not([type=checkbox], [type=radio])'))
    return true;
  if (target.matches('[type=radio]') && key.startsWith('Arrow')) return true;
  return target.matches('button, a, input') && (key === 'Enter' || key === ' ');
}
