import { BLANK, type Column } from './column';

/** A column of only these rows, and of only the texts that they hold. */
export function pickRows<Own extends Column>(column: Own, rows: Int32Array): Own {
  if ('values' in column) {
    const { values } = column;
    return { ...column, values: new Float64Array(rows.length).map((_, at) => values[rows[at]]) };
  }
  const all = column.codes;
  if (column.kind === 'category') return { ...column, codes: rows.map((row) => all[row]) };
  const places = new Map<number, number>();
  const codes = rows.map((row) => {
    if (all[row] !== BLANK && !places.has(all[row])) places.set(all[row], places.size);
    return places.get(all[row]) ?? BLANK;
  });
  return { ...column, codes, levels: Array.from(places.keys(), (code) => column.levels[code]) };
}
