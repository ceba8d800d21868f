import { valuesAt } from '../arrays/positions';
import { BLANK, type Column } from './column';

/** A column of only these rows, and of only the texts that they hold. */
export function columnInRows<Own extends Column>(column: Own, rows: Int32Array): Own {
  if ('values' in column) return { ...column, values: valuesAt(column.values, rows) };
  const all = column.codes;
  if (column.kind === 'category') return { ...column, codes: rows.map((row) => all[row]) };
  const places = new Map<number, number>();
  const codes = rows.map((row) => {
    if (all[row] !== BLANK && !places.has(all[row])) places.set(all[row], places.size);
    return places.get(all[row]) ?? BLANK;
  });
  return { ...column, codes, levels: Array.from(places.keys(), (code) => column.levels[code]) };
}
