/** When two cells spell one category. */

import { TextIndex } from './text-index';

const isPadding = (sign: string): boolean => /[\s\0\u200b\u200e\u200f\u2060]/.test(sign);

/** Without outer spaces, the invisible ones included. */
export function trimmed(text: string): string {
  let [start, end] = [0, text.length];
  const isPrintable = (at: number) => text.charCodeAt(at) > 32 && text.charCodeAt(at) < 127;
  while (start < end && !isPrintable(start) && isPadding(text[start])) start++;
  while (start < end && !isPrintable(end - 1) && isPadding(text[end - 1])) end--;
  return text.slice(start, end);
}

/** Equal for spellings that differ only by outer spaces or Unicode form. */
export const casedKey = (text: string): string =>
  /[^ -~]/.test(text) ? trimmed(text).normalize('NFKC') : text.trim();

/** Equal for spellings that differ only by case, outer spaces or Unicode form. */
export const spellingKey = (text: string): string => casedKey(text).toLowerCase();

/** Equal for columns' names that differ only by case and spacing. */
export const looseKey = (name: string): string => spellingKey(name).replace(/[\s_]+/g, '');

export type RowsBySpelling = ReadonlyMap<string, number>;

export const rowsBySpelling = (
  texts: readonly string[],
  rows: ArrayLike<number>,
  codes: Iterable<number>,
): RowsBySpelling => new Map(Array.from(codes, (code) => [texts[code], rows[code]]));

/** The codes of the texts that share their spelling key with another. Only those can merge, and they are few. */
export function variantsAmong(texts: readonly string[]): number[] {
  const index = new TextIndex();
  const groups = texts.map((text) => index.codeOf(spellingKey(text)));
  const sizes = new Int32Array(index.texts.length);
  for (const group of groups) sizes[group]++;
  return index.texts.length === texts.length
    ? []
    : [...texts.keys()].filter((code) => sizes[groups[code]] > 1);
}

/** The spellings under each key, commonest first; of equals, the one met first. */
export function groupSpellings(
  counts: RowsBySpelling,
  keyOf: (text: string) => string,
): Map<string, [string, number][]> {
  const groups = new Map<string, [string, number][]>();
  for (const entry of counts) {
    const key = keyOf(entry[0]);
    const group = groups.get(key);
    if (group) group.push(entry);
    else groups.set(key, [entry]);
  }
  for (const group of groups.values()) if (group.length > 1) group.sort((a, b) => b[1] - a[1]);
  return groups;
}

/** Short answers, which people type in either case. */
const shortAnswers = new Set([
  'y',
  'n',
  'm',
  'f',
  'w',
  't',
  'j',
  'no',
  'ja',
  'si',
  'sí',
  'ok',
  'na',
  'us',
  'uk',
]);
const MEANT_SHARE = 0.2;

/**
 * Case looks meant where it varies only in codes of one or two letters, or in paired letters (AaBb), and the other
 * forms are too common for slips. AA, Aa and aa together are genotypes however rare one of them is.
 */
export function caseLooksMeant(counts: RowsBySpelling): boolean {
  const cased = new Map<string, number>();
  for (const [text, count] of counts) cased.set(casedKey(text), (cased.get(casedKey(text)) ?? 0) + count);
  const varying = [...groupSpellings(cased, spellingKey)].filter(([, group]) => group.length > 1);
  const isPaired = (key: string) => /^(?:(\p{L})\1)+$/u.test(key);
  const isCode = (key: string) => /^[a-z\u03b1-\u03c9\u0430-\u044f]{1,2}$/.test(key) || isPaired(key);
  if (!varying.every(([key]) => isCode(key)) || varying.every(([key]) => shortAnswers.has(key))) return false;
  if (varying.some(([key, group]) => isPaired(key) && group.length > 2)) return true;

  // Slips make lower or upper case of a code. Only meant case has both Co and CO common, or a and A.
  const isSlip = ([key, group]: (typeof varying)[number]) =>
    key.length === 2 && !isPaired(key) && group.some(([text]) => text === key);
  if (varying.every(isSlip)) return false;
  const rows = varying.flatMap(([, group]) => group).reduce((sum, [, count]) => sum + count, 0);
  const commonest = varying.reduce((sum, [, group]) => sum + group[0][1], 0);
  return rows - commonest >= Math.max(2, MEANT_SHARE * rows);
}

/** Comparing every pair costs the square of this. */
const MOST_COMPARED = 300;
const SHORTEST_MISSPELT = 5;

/** [rare spelling, the common one that it is close to] */
export function nearSpellings(names: readonly string[], rows: ArrayLike<number>): [string, string][] {
  if (names.length > MOST_COMPARED) return [];
  const levels = [...rowsBySpelling(names, rows, names.keys())]
    .sort((a, b) => b[1] - a[1])
    .map(([name, count]) => ({
      name,
      count,
      letters: bareLetters(name),
      figures: name.replace(/[^\d<>=+]/g, ''),
    }));
  return levels.flatMap((rare): [string, string][] => {
    const common = levels.find(
      ({ name, count, letters, figures }) =>
        count > rare.count &&
        figures === rare.figures &&
        (letters === rare.letters
          ? letters.length > 2 && spellingKey(name) !== spellingKey(rare.name)
          : count >= 3 * rare.count &&
            letters.length >= SHORTEST_MISSPELT &&
            oneEditApart(letters, rare.letters)),
    );
    return common ? [[rare.name, common.name]] : [];
  });
}

const bareLetters = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');

/** One letter added, dropped or changed, or two neighbours swapped. */
function oneEditApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restsMatch = (skipA: number, skipB: number) => a.slice(at + skipA) === b.slice(at + skipB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restsMatch(2, 2);
  return restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1) || swapped;
}
