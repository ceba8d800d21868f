/** One column's cells exactly as the file has them, with no string per number. */

import * as z from 'zod';
import { decimalText, FORM_COUNT, MAX_SPELLING } from './plain-decimal';
import { sharedArray } from './shared-arrays';

export type Codes = Uint8Array | Uint16Array | Int32Array;

export interface StoredCells {
  /** The value of each cell that is a plain decimal, else NaN. Null if no cell is one. */
  numbers: Float64Array | null;
  /** A plain decimal's spelling; for any other cell, an index into `texts`. */
  codes: Codes;
  /** The first is the empty cell. */
  texts: string[];
}

export interface Cells extends StoredCells {
  /** Rows that hold each of `texts`. The tallies let a column be judged without a pass over its rows. */
  textCounts: Int32Array;
  /** Plain decimals of each form. */
  formCounts: Int32Array;
}

export function cellText({ numbers, codes, texts }: StoredCells, row: number): string {
  return numbers && !Number.isNaN(numbers[row]) ? decimalText(numbers[row], codes[row]) : texts[codes[row]];
}

/** Shared zeros in the narrowest type that holds `largest`. */
export function codeArray(largest: number, length: number): Codes {
  if (largest <= 0xff) return sharedArray(Uint8Array, length);
  return largest <= 0xffff ? sharedArray(Uint16Array, length) : sharedArray(Int32Array, length);
}

/** Counts the cells, and forgets texts that no row holds. */
function tallied({ numbers, codes, texts }: StoredCells): Cells {
  const textCounts = new Int32Array(texts.length);
  const formCounts = new Int32Array(FORM_COUNT);
  for (let row = 0; row < codes.length; row++) {
    if (numbers === null || Number.isNaN(numbers[row])) textCounts[codes[row]]++;
    else formCounts[codes[row] & (FORM_COUNT - 1)]++;
  }
  return {
    numbers: formCounts.some((count) => count > 0) ? numbers : null,
    codes,
    texts: texts.map((text, code) => (textCounts[code] > 0 ? text : '')),
    textCounts,
    formCounts,
  };
}

/** The rows from `start` to before `end`, over the same memory. */
export function sliceCells({ numbers, codes, texts }: StoredCells, start: number, end: number): Cells {
  return tallied({
    numbers: numbers?.subarray(start, end) ?? null,
    codes: codes.subarray(start, end),
    texts,
  });
}

export function pickCells(cells: StoredCells, rows: ArrayLike<number>): Cells {
  const numbers = cells.numbers && sharedArray(Float64Array, rows.length);
  const codes = codeArray(256 ** cells.codes.BYTES_PER_ELEMENT - 1, rows.length);
  for (let at = 0; at < rows.length; at++) {
    codes[at] = cells.codes[rows[at]];
    if (numbers && cells.numbers) numbers[at] = cells.numbers[rows[at]];
  }
  return tallied({ numbers, codes, texts: cells.texts });
}

/** The same cells with every plain decimal among the texts, for kinds that go by a cell's text. */
export function asTexts(cells: StoredCells): Pick<StoredCells, 'codes' | 'texts'> {
  const { numbers } = cells;
  if (!numbers) return cells;
  const texts = [...cells.texts];
  const codes = Int32Array.from(cells.codes);
  const bySpelling: Map<number, number>[] = [];
  for (let row = 0; row < codes.length; row++) {
    if (Number.isNaN(numbers[row])) continue;
    const byValue = (bySpelling[codes[row]] ??= new Map());
    // A Map takes -0 for 0.
    const key = Object.is(numbers[row], -0) ? NaN : numbers[row];
    let code = byValue.get(key);
    if (code === undefined) byValue.set(key, (code = texts.push(cellText(cells, row)) - 1));
    codes[row] = code;
  }
  return { codes, texts };
}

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
