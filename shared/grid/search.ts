/** Finds the rows that hold a search's words, each word in any column, whatever its case and accents. */
import type { Search } from '../project/schemas/category-rules';
import type { Table } from '../project/table';
import type { Cells } from '../table/cells';
import type { CategoryColumn, NumberColumn } from '../table/column';
import { readTypedNumber } from '../table/typed-numbers';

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

interface NumberRange {
  sign: number;
  from: number;
  below: number;
}

const isWithin = (value: number, { sign, from, below }: NumberRange): boolean =>
  value * sign >= from && value * sign < below;

/** The numbers that read as `word` up to its last digit: 39 finds 39.1, and 39.1 finds 39.15, but neither finds 391. */
function numberRange(word: string): NumberRange | null {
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
    } else if (range && isWithin(value, range)) flags[row] = 1;
  }
}

/** Flags the rows of a typed column that hold the word. */
export function holdsWord(
  { codes, levels }: Pick<CategoryColumn, 'codes' | 'levels'>,
  sought: SearchWord,
  flags: RowFlags,
): void {
  const hits = matching(levels, sought);
  if (hits.includes(true)) for (let row = 0; row < codes.length; row++) if (hits[codes[row]]) flags[row] = 1;
}

/** 1500 finds 1.500 and $1,500, and the other way round. A percent or a time is found only as it is written. */
function searchValues(table: Table, name: string, word: string, flags: RowFlags): void {
  if (table.kind(name) !== 'number' || !/^-?\d[\d.,']*$/.test(word)) return;
  const style = table.numberStyle(name);
  if (style.bareIsPercent || style.clockUnit) return;
  const { values } = table.column(name) as NumberColumn;
  const [typed, range] = [readTypedNumber(word, style), /^-?\d+$/.test(word) ? numberRange(word) : null];
  for (let row = 0; row < values.length; row++)
    if (values[row] === typed || (range && isWithin(values[row], range))) flags[row] = 1;
}

/** Looks at a column as the grid shows it. */
function searchColumn(table: Table, name: string, sought: SearchWord, flags: RowFlags): void {
  if (table.kind(name) === 'category') return holdsWord(table.categories(name), sought, flags);
  const corrected = [...(table.project.corrections.get(name) ?? [])].map(
    ([row, text]) => [row, flags[row] === 1 || sought.isIn(folded(text))] as const,
  );
  for (const { cells, firstRow } of table.cells(name)) searchCells(cells, sought, flags.subarray(firstRow));
  for (const [row, hit] of corrected) flags[row] = Number(hit);
  searchValues(table, name, sought.word, flags);
}

/** Words in double quotes must stand together. */
const wordsAndPhrases = (typed: string): string[] =>
  Array.from(typed.matchAll(/["“”]([^"“”]+)["“”]?|\S+/g), ([alone, phrase]) => phrase ?? alone);

/** A list may also have commas or semicolons between its entries, each of which then stands together. */
function entriesOf(typed = ''): string[] {
  const entries = typed.split(/[;，、]|(?<!\d),|,(?!\d)/);
  if (entries.length === 1) return wordsAndPhrases(typed);
  return entries.map((entry) => entry.replace(/["“”]/g, '').trim()).filter(Boolean);
}

export const typedWords = ({ search, anyOf, noneOf }: Search) => ({
  all: wordsAndPhrases(search),
  any: entriesOf(anyOf),
  none: entriesOf(noneOf),
});

export const hasWords = (search: Search): boolean => Object.values(typedWords(search)).flat().length > 0;

export function wordsOf(search: Search): Record<'all' | 'any' | 'none', SearchWord[]> {
  function sought(typed: string): SearchWord {
    const word = folded(typed);
    const isStrict = search.wordStarts && WORD_LETTER.test(word.charAt(0));
    return { word, isIn: (text) => (isStrict ? startsWord(text, word) : text.includes(word)) };
  }
  const { all, any, none } = typedWords(search);
  return { all: all.map(sought), any: any.map(sought), none: none.map(sought) };
}

/** 1 for each row found. `flag` sets the rows that hold a word. */
export function rowsFound(
  search: Search,
  rowCount: number,
  flag: (word: SearchWord, flags: RowFlags) => void,
): RowFlags {
  const { all, any, none } = wordsOf(search);
  const found = new Uint8Array(rowCount).fill(1);
  function keep(words: SearchWord[], wanted: 0 | 1): void {
    const holdsOne = new Uint8Array(rowCount);
    for (const word of words) flag(word, holdsOne);
    for (let row = 0; row < rowCount; row++) if (holdsOne[row] !== wanted) found[row] = 0;
  }
  for (const word of all) keep([word], 1);
  if (any.length > 0) keep(any, 1);
  if (none.length > 0) keep(none, 0);
  return found;
}

export const searchRows = (table: Table, search: Search): RowFlags =>
  rowsFound(search, table.rowCount, (word, flags) => {
    for (const name of table.names) searchColumn(table, name, word, flags);
  });
