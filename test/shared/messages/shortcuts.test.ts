import { expect, test } from 'vitest';
import { actionOfKeys, shortcuts } from '@shared/messages/shortcuts';

const none = { ctrlKey: false, metaKey: false, shiftKey: false, altKey: false };
const ctrl = { ...none, ctrlKey: true };

test.each([
  ['Ctrl+S', { ...ctrl, key: 's', code: 'KeyS' }, 'save'],
  ['Ctrl+S with Caps Lock', { ...ctrl, key: 'S', code: 'KeyS' }, 'save'],
  ['Ctrl+Shift+S', { ...ctrl, shiftKey: true, key: 'S', code: 'KeyS' }, 'save-as'],
  ['Ctrl+S on a Russian keyboard', { ...ctrl, key: 'ы', code: 'KeyS' }, 'save'],
  ['Ctrl+Z on a German keyboard', { ...ctrl, key: 'z', code: 'KeyY' }, 'undo'],
  ['Ctrl+/ on a German keyboard', { ...ctrl, shiftKey: true, key: '/', code: 'Digit7' }, 'shortcuts'],
  ['Ctrl+1 on a French keyboard', { ...ctrl, key: '&', code: 'Digit1' }, 'data'],
  ['F1', { ...none, key: 'F1', code: 'F1' }, 'guide'],
  ['AltGr+E, which types €', { ...ctrl, altKey: true, key: '€', code: 'KeyE' }, undefined],
  ['a digit alone', { ...none, key: '1', code: 'Digit1' }, undefined],
])('%s', (_name, press, action) => {
  expect(actionOfKeys(press, false)).toBe(action);
});

test('a Mac uses Command and leaves Control to the text field', () => {
  expect(actionOfKeys({ ...none, metaKey: true, key: 'e', code: 'KeyE' }, true)).toBe('export');
  expect(actionOfKeys({ ...ctrl, key: 'e', code: 'KeyE' }, true)).toBeUndefined();
});

test('no two actions share keys', () => {
  const keys = Object.values(shortcuts).flatMap((shortcut) => shortcut.keys);
  expect(new Set(keys).size).toBe(keys.length);
});
