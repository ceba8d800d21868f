/** One column's cells exactly as the file has them, with no string per number. */

import { decimalText, FORM_COUNT, forms } from './plain-decimal';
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

/** Adds `step` to the tallies for each row from `start` to before `end`. */
export function tally(cells: Cells, start: number, end: number, step: 1 | -1): void {
  const { numbers, codes, textCounts, formCounts } = cells;
  for (let row = start; row < end; row++) {
    if (numbers === null || Number.isNaN(numbers[row])) textCounts[codes[row]] += step;
    else formCounts[codes[row] & (FORM_COUNT - 1)] += step;
  }
}

/** Forgets the texts that no row holds, and the numbers if there are none. */
function withoutUnused(cells: Cells): Cells {
  const { textCounts, formCounts } = cells;
  const texts = cells.texts.slice();
  for (let code = textCounts.indexOf(0); code >= 0; code = textCounts.indexOf(0, code + 1)) texts[code] = '';
  return { ...cells, numbers: formCounts.some((count) => count > 0) ? cells.numbers : null, texts };
}

export function tallied({ numbers, codes, texts }: StoredCells): Cells {
  const [textCounts, formCounts] = [new Int32Array(texts.length), new Int32Array(FORM_COUNT)];
  const cells = { numbers, codes, texts, textCounts, formCounts };
  tally(cells, 0, codes.length, 1);
  return withoutUnused(cells);
}

/** The rows from `start` to before `end`, over the same memory. Only the rows outside are visited. */
export function sliceCells(all: Cells, start: number, end: number): Cells {
  const cells = { ...all, textCounts: all.textCounts.slice(), formCounts: all.formCounts.slice() };
  tally(cells, 0, start, -1);
  tally(cells, end, all.codes.length, -1);
  return withoutUnused({
    ...cells,
    numbers: all.numbers?.subarray(start, end) ?? null,
    codes: all.codes.subarray(start, end),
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

/** Numbers as a workbook would hold them. NaN is an empty cell. */
export function numberCells(numbers: Float64Array): StoredCells {
  const codes = codeArray(forms.native, numbers.length);
  for (let row = 0; row < numbers.length; row++) if (!Number.isNaN(numbers[row])) codes[row] = forms.native;
  return { numbers, codes, texts: [''] };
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
