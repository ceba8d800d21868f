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
  [
    'Ctrl+S on a Hindi keyboard, where the key is a vowel sign',
    { ...ctrl, key: '\u0947', code: 'KeyS' },
    'save',
  ],
  ['Ctrl+Y on a Thai keyboard', { ...ctrl, key: '\u0e31', code: 'KeyY' }, 'redo'],
  ['Ctrl+Shift+S on an Arabic keyboard', { ...ctrl, shiftKey: true, key: '\u064d', code: 'KeyS' }, 'save-as'],
  ['Ctrl+E on a dead key', { ...ctrl, key: 'Dead', code: 'KeyE' }, 'export'],
  ['Ctrl+/ on an Arabic keyboard', { ...ctrl, key: 'ظ', code: 'Slash' }, 'shortcuts'],
  ['Ctrl+; on a Dvorak keyboard', { ...ctrl, key: ';', code: 'KeyZ' }, undefined],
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
