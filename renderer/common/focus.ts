/** A dialog, or the panel that a button opens. */
export const OVERLAY = 'dialog, [role=dialog]';
export const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range])';

/** The field that typing now goes into. */
export function focusedField(): HTMLInputElement | HTMLTextAreaElement | null {
  const element = document.activeElement;
  return element?.matches(TEXT_FIELD) ? (element as HTMLInputElement | HTMLTextAreaElement) : null;
}

/** The focus does not tell: it leaves a dialog when the button that had it is removed. */
export const isDialogOpen = (): boolean => document.querySelector('dialog[open]') !== null;
