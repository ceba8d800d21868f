/**
 * Sorting many texts by a costly comparison. They are first put in a rough order by number, after which the
 * language's own sort needs about one comparison for each, not twenty. The rough order never changes the result.
 */
import { orderOfValues } from './value-order';

/** Up to here, the rough order saves less than it costs. */
const FEW = 2000;

/** The signs of a rough key: the end, punctuation, digits by how many they are, a to z, and any other letter. */
const [PUNCTUATION, DIGITS, LETTERS, OTHER, SIGNS] = [1, 2, 22, 48, 49];

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** A fraction that rises with the text from `start` on, whatever its case and with 2 before 10, as far as a double can tell. */
function roughKey(text: string, start: number): number {
  let [key, scale] = [0, 1];
  const add = (sign: number, signs: number) => (key += sign * (scale /= signs));
  for (let at = start; at < text.length && scale > Number.EPSILON; at++) {
    const code = text.charCodeAt(at);
    const letter = (code | 32) - 97;
    if (isDigit(code)) {
      while (text[at] === '0' && isDigit(text.charCodeAt(at + 1))) at++;
      let end = at;
      while (isDigit(text.charCodeAt(end))) end++;
      add(Math.min(DIGITS + end - at, LETTERS - 1), SIGNS);
      for (; at < end; at++) add(text.charCodeAt(at) - 48, 10);
      at--;
    } else if (code > 127) {
      add(OTHER, SIGNS);
      add(code, 2 ** 16);
    } else add(letter >= 0 && letter < 26 ? LETTERS + letter : PUNCTUATION, SIGNS);
  }
  return key;
}

/** The length of what all the texts start with, such as "INV-2025-", short of a number that goes on. */
function sharedStart(texts: readonly string[]): number {
  let shared = texts[0];
  for (const text of texts)
    while (!text.startsWith(shared)) shared = shared.slice(0, Math.min(200, shared.length - 1));
  return shared.replace(/\d+$/, '').length;
}

export function roughKeys(texts: readonly string[]): Float64Array {
  const start = sharedStart(texts);
  return new Float64Array(texts.length).map((_, at) => roughKey(texts[at], start));
}

/** The indexes below `length` in the order of `compare`, and where that finds two equal, in their own. */
export function sortedBy(
  length: number,
  compare: (a: number, b: number) => number,
  rough: () => Float64Array,
): number[] {
  const order = length <= FEW ? Array.from({ length }, (_, at) => at) : [...orderOfValues(rough())];
  return order.sort((a, b) => compare(a, b) || a - b);
}
