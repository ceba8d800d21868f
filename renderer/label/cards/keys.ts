import { isDialogOpen, OVERLAY, TEXT_FIELD } from '../../common/focus';

/**
 * The digit that a key types, in any script. Its place alone does not make it one: the digit row has letters on Czech,
 * French and Hungarian keyboards.
 */
export function digitOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string | undefined {
  if (/^\d$/.test(key)) return key;
  return /^\p{Nd}$/u.test(key) ? /\d$/.exec(code)?.[0] : undefined;
}

/** The key that starts a composition has only this code to tell of it. */
const INPUT_METHOD_CODE = 229;

export const isForInputMethod = ({ isComposing, key, keyCode }: KeyboardEvent): boolean =>
  isComposing || key === 'Process' || key === 'Dead' || keyCode === INPUT_METHOD_CODE;

/** Whether a key press belongs to a shortcut, a dialog, or a control that has the focus, other than `field`. */
export function isHandledElsewhere(event: KeyboardEvent, field: HTMLElement): boolean {
  const { target, key } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isDialogOpen()) return true;
  if (target === field || !(target instanceof HTMLElement)) return false;
  if (target.closest(`${OVERLAY}, ${TEXT_FIELD}, select`)) return true;
  if (target.matches('[type=radio]') && key.startsWith('Arrow')) return true;
  return target.matches('button, a, input') && (key === 'Enter' || key === ' ');
}
