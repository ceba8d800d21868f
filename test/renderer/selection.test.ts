import { expect, test } from 'vitest';
import { afterEnterOrTab, afterMovingKey, oneCell, rangeOf } from '../../renderer/data/selection';

const last = { position: 3, column: 2 };
const name = (position, column) => `${'ABC'[column]}${position + 1}`;

/** From A1, in a sheet that ends at C4. */
function after(keys: string) {
  let selection = oneCell({ position: 0, column: 0 });
  for (const pressed of keys.split(' ')) {
    const key = pressed.split('+').at(-1)!;
    const press = {
      key,
      shiftKey: pressed.includes('Shift'),
      ctrlKey: pressed.includes('Ctrl'),
      metaKey: false,
    };
    selection = afterMovingKey(selection, press, last, 2) ?? afterEnterOrTab(selection, press, last);
  }
  const { top, left, bottom, right } = rangeOf(selection);
  return `${name(selection.cursor.position, selection.cursor.column)} in ${name(top, left)}:${name(bottom, right)}`;
}

test.each([
  ['Enter Enter Shift+Enter', 'A2 in A2:A2'],
  ['ArrowRight Tab Enter', 'B2 in B2:B2'],
  ['Tab Tab Tab', 'A2 in A2:A2'],
  ['Enter Shift+Tab', 'C1 in C1:C1'],
  ['Ctrl+End Enter Tab', 'C4 in C4:C4'],
  ['ArrowRight Ctrl+Shift+ArrowDown Shift+ArrowLeft', 'B1 in A1:B4'],
  ['Shift+ArrowDown Shift+ArrowRight Enter Enter', 'B1 in A1:B2'],
  ['Shift+ArrowDown Shift+ArrowRight Shift+Tab', 'B2 in A1:B2'],
  ['Shift+PageDown ArrowDown', 'A2 in A2:A2'],
])('%s leaves the cursor on %s', (keys, where) => expect(after(keys)).toBe(where));
