/** Cells of several categories, written as a column for each category. */
import { numberCells } from '../table/cells';
import { BLANK } from '../table/column';
import { NONE_OF_THESE, splitPicks } from '../table/picks';
import type { ExportedCells } from './cells';
import { tickName } from './names';

export interface TickColumns {
  names: string[];
  /** 1 or 0, or empty for a row without an answer. "None of these" is 0 throughout. */
  cellsOf(codes: ArrayLike<number>): ExportedCells[];
}

/** The rows' codes index `cells`, the different joined cells. */
export function tickColumns(
  name: string,
  categories: readonly string[],
  cells: readonly string[],
  separator: string,
): TickColumns {
  const written = categories.filter((category) => category !== NONE_OF_THESE);
  const sets = cells.map((cell) => new Set(splitPicks(cell, separator)));
  return {
    names: written.map((category) => tickName(name, category)),
    cellsOf: (codes) =>
      written.map((category) => {
        const ticks = new Float64Array(codes.length).map((_, row) =>
          codes[row] === BLANK ? NaN : Number(sets[codes[row]].has(category)),
        );
        return { ...numberCells(ticks), mark: '.' };
      }),
  };
}
