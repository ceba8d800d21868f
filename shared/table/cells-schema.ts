/** What a saved column's cells must be like. Apart from the cells, so that a reading thread need not load zod. */

import * as z from 'zod';
import { tallied, type Cells, type Codes } from './cells';
import { MAX_SPELLING } from './plain-decimal';

function isSound(cells: Cells): boolean {
  const { numbers, codes, texts } = cells;
  if (texts[0] !== '' || (numbers && numbers.length !== codes.length)) return false;
  for (let row = 0; row < codes.length; row++) {
    const isText = numbers === null || Number.isNaN(numbers[row]);
    if (codes[row] < 0 || codes[row] > (isText ? texts.length - 1 : MAX_SPELLING)) return false;
    if (numbers && !isText && !Number.isFinite(numbers[row])) return false;
  }
  const same = (a: Int32Array, b: Int32Array) => a.length === b.length && a.every((n, at) => n === b[at]);
  const { textCounts, formCounts } = tallied(cells);
  return same(textCounts, cells.textCounts) && same(formCounts, cells.formCounts);
}

export const int32Schema = z.custom<Int32Array>((value) => value instanceof Int32Array);

export const cellsSchema: z.ZodType<Cells> = z
  .object({
    numbers: z.custom<Float64Array>((value) => value instanceof Float64Array).nullable(),
    codes: z.custom<Codes>((value) =>
      [Uint8Array, Uint16Array, Int32Array].some((Type) => value instanceof Type),
    ),
    // z.array(z.string()) costs ten times as much, and a column can hold a million texts.
    texts: z.custom<string[]>(
      (value) => Array.isArray(value) && value.every((text) => typeof text === 'string'),
    ),
    textCounts: int32Schema,
    formCounts: int32Schema,
  })
  .refine(isSound, 'The cells do not match their texts');
