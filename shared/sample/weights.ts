/** A weight column holds either counts, where a row stands that many times, or survey weights. */
import { Problem } from '../problem';
import type { Weighting } from '../project/schemas/fit';
import type { Table } from '../project/table';
import { sum } from '../sum';
import { quoted } from '../words/format';
import type { FitSettings } from '../project/schemas/fit-settings';

/** One for each of the table's rows; NaN is blank. */
export function rawWeights(table: Table, { weight }: FitSettings): Float64Array | null {
  if (weight === null) return null;
  if (weight === table.project.target) {
    const message = `${quoted(weight)} is the column to predict, so it cannot be the weight too. Choose another weight column, or none.`;
    throw new Problem('weight-is-target', message);
  }
  const column = table.column(weight);
  if (column.kind === 'number') return column.values;
  const message = `${quoted(weight)} is not a number column, so it cannot weigh rows. Change its kind to number, or choose another weight column.`;
  throw new Problem('weight-not-number', message);
}

/** The weights of `rows`. Counts stay as they are; survey weights are rescaled to average 1. */
export function scaleWeights(
  table: Table,
  settings: FitSettings,
  raw: Float64Array | null,
  rows: Int32Array,
): { weights: Float64Array | null; weighting: Weighting } {
  if (!raw) return { weights: null, weighting: 'none' };
  const negative = rows.find((row) => raw[row] < 0);
  if (negative !== undefined) {
    const name = settings.weight ?? '';
    const message = `Row ${table.rowNumber(negative)} of ${quoted(name)} says ${quoted(table.text(name, negative))}, but a weight cannot be below 0. Correct it, or leave the row out.`;
    throw new Problem('negative-weight', message);
  }
  const weights = new Float64Array(rows.length).map((_, at) => raw[rows[at]]);
  if (!settings.surveyWeights && weights.every(Number.isSafeInteger)) return { weights, weighting: 'counts' };
  const mean = sum(weights) / weights.length;
  return { weights: weights.map((weight) => weight / mean), weighting: 'survey' };
}
