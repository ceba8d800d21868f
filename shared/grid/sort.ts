import { BLANK, type CodedColumn, type Column } from '../table/column';
import { roughKeys, sortedBy } from '../table/rough-order';
import { orderOfValues } from '../table/value-order';
import { locale } from '../words/locale';

const placesOfLevels = new WeakMap<readonly string[], Int32Array>();

/** Each level's place. Categories keep their own order; texts and sets go by the locale's alphabet, with 2 before 10. */
function levelPlaces({ kind, levels, picks }: CodedColumn): Int32Array {
  let places = placesOfLevels.get(levels);
  if (places) return places;
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  const order =
    kind === 'category' && !picks
      ? [...levels.keys()]
      : sortedBy(
          levels.length,
          (a, b) => compare(levels[a], levels[b]),
          () => roughKeys(levels),
        );
  placesOfLevels.set(levels, (places = new Int32Array(levels.length)));
  for (let place = 0; place < order.length; place++) places[order[place]] = place;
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
