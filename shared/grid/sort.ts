import { upTo } from '../arrays/positions';
import { BLANK, type CodedColumn, type Column } from '../table/column';
import { roughKeys, sortedBy } from '../table/rough-order';
import { orderOfValues } from '../table/value-order';
import { locale } from '../words/locale';

const placesOfLevels = new WeakMap<readonly string[], Int32Array>();

/** Each text's place in the locale's alphabet, with 2 before 10. */
export function placesInAlphabet(texts: readonly string[]): Int32Array {
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  const order = sortedBy(
    texts.length,
    (a, b) => compare(texts[a], texts[b]),
    () => roughKeys(texts),
  );
  const places = new Int32Array(texts.length);
  for (let place = 0; place < order.length; place++) places[order[place]] = place;
  return places;
}

/** Categories keep their own order; texts and sets go by the alphabet. */
const keepsOwnOrder = ({ kind, picks }: CodedColumn): boolean => kind === 'category' && !picks;

/** The texts that must still be put in order before rows can be sorted by the column. */
export const unsortedTexts = (column: Column): readonly string[] =>
  'values' in column || keepsOwnOrder(column) || placesOfLevels.has(column.levels) ? [] : column.levels;

/** Takes their places as another thread has found them. */
export const adoptPlaces = (texts: readonly string[], places: Int32Array): void =>
  void placesOfLevels.set(texts, places);

function levelPlaces(column: CodedColumn): Int32Array {
  const { levels } = column;
  if (keepsOwnOrder(column)) return upTo(levels.length);
  const places = placesOfLevels.get(levels) ?? placesInAlphabet(levels);
  adoptPlaces(levels, places);
  return places;
}

/** Blanks come last either way, and equal rows keep their order. */
export function sortRows(rows: Int32Array, column: Column, descending: boolean): Int32Array {
  const keys = new Float64Array(rows.length);
  const sign = descending ? -1 : 1;
  if ('values' in column) rows.forEach((row, at) => (keys[at] = sign * column.values[row]));
  else {
    const { codes } = column;
    const places = levelPlaces(column);
    rows.forEach((row, at) => (keys[at] = codes[row] === BLANK ? NaN : sign * places[codes[row]]));
  }
  return orderOfValues(keys).map((at) => rows[at]);
}
