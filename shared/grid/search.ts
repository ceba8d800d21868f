/** Finds the rows that hold every word of a search, each word in any column, whatever its case and accents. */
import type { Table } from '../project/table';
import type { Cells } from '../table/cells';

/** 1 for each row that holds a word. */
type RowFlags = Uint8Array;

interface SearchWord {
  word: string;
  /** Takes folded text. */
  isIn(text: string): boolean;
}

/** Of the scripts that put spaces between words. */
const WORD_LETTER = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u;

function startsWord(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1))
    if (at === 0 || !WORD_LETTER.test(text[at - 1])) return true;
  return false;
}

const folded = (text: string): string =>
  (/[^ -~]/.test(text) ? text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '') : text).toLowerCase();

const foldedLists = new WeakMap<readonly string[], string[]>();

/** Each distinct text is looked at once, however many rows hold it. */
function matching(texts: readonly string[], { isIn }: SearchWord): boolean[] {
  const list = foldedLists.get(texts) ?? texts.map(folded);
  foldedLists.set(texts, list);
  return list.map(isIn);
}

/** The numbers that read as `word` up to its last digit: 39 finds 39.1, and 39.1 finds 39.15, but neither finds 391. */
function numberRange(word: string): { sign: number; from: number; below: number } | null {
  const parts = /^(-?)(\d+)(?:[.,](\d*))?$/.exec(word);
  if (!parts) return null;
  const [, minus, whole, decimals = ''] = parts;
  const [digits, scale] = [Number(whole + decimals), 10 ** decimals.length];
  return { sign: minus ? -1 : 1, from: digits / scale, below: (digits + 1) / scale };
}

function searchCells({ numbers, codes, texts }: Cells, sought: SearchWord, flags: RowFlags): void {
  const hits = matching(texts, sought);
  const range = numbers && numberRange(sought.word);
  if (!range && !hits.includes(true)) return;
  for (let row = 0; row < codes.length; row++) {
    const value = numbers === null ? NaN : numbers[row];
    if (Number.isNaN(value)) {
      if (hits[codes[row]]) flags[row] = 1;
    } else if (range && value * range.sign >= range.from && value * range.sign < range.below) flags[row] = 1;
  }
}

/** Looks at a column as the grid shows it. */
function searchColumn(table: Table, name: string, sought: SearchWord, flags: RowFlags): void {
  if (table.kind(name) === 'category') {
    const { codes, levels } = table.categories(name);
    const hits = matching(levels, sought);
    if (hits.includes(true))
      for (let row = 0; row < codes.length; row++) if (hits[codes[row]]) flags[row] = 1;
    return;
  }
  const corrected = [...(table.project.corrections.get(name) ?? [])].map(
    ([row, text]) => [row, flags[row] === 1 || sought.isIn(folded(text))] as const,
  );
  for (const { cells, firstRow } of table.cells(name)) searchCells(cells, sought, flags.subarray(firstRow));
  for (const [row, hit] of corrected) flags[row] = Number(hit);
}

/** 1 for each row found. Words in double quotes must stand together. With `wordStarts`, “pin” does not find “topping”. */
export function searchRows(table: Table, search: string, wordStarts = false): RowFlags {
  const found = new Uint8Array(table.rowCount).fill(1);
  for (const [alone, phrase] of folded(search).matchAll(/["“”]([^"“”]+)["“”]?|\S+/g)) {
    const word = phrase ?? alone;
    const isStrict = wordStarts && WORD_LETTER.test(word[0]);
    const isIn = (text: string) => (isStrict ? startsWord(text, word) : text.includes(word));
    const flags = new Uint8Array(table.rowCount);
    for (const name of table.names) searchColumn(table, name, { word, isIn }, flags);
    for (let row = 0; row < found.length; row++) found[row] &= flags[row];
  }
  return found;
}
