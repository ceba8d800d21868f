/** A weight column holds either counts, where a row stands that many times, or survey weights. */
import type { Note } from '../note';
import { Problem } from '../problem';
import type { Weighting } from '../project/schemas/fit';
import type { Table } from '../project/table';
import { sum } from '../sum';
import { count, plural, quoted } from '../words/format';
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

/** Whole weights up to this average pass for counts. Were they survey weights, the model would be much the same. */
const SMALL_MEAN = 6;

function requireSmall(name: string, weights: Float64Array): void {
  const total = sum(weights);
  if (total <= SMALL_MEAN * weights.length) return;
  const message = `Is ${quoted(name)} a count or a survey weight? As counts, the ${plural(weights.length, 'labelled row')} would be ${count(total)} separate cases, and every figure would be that much surer.`;
  throw new Problem('unclear-weights', message);
}

export function assumedCountsNotes({ weight, countWeights }: FitSettings, weighting: Weighting): Note[] {
  if (weight === null || weighting !== 'counts' || countWeights) return [];
  const message = `Is ${quoted(weight)} a count or a survey weight? Until you say, it is taken as a count, but each row is held out whole.`;
  return [{ code: 'unclear-weights', message, column: weight }];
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
  if (!settings.surveyWeights && weights.every(Number.isSafeInteger)) {
    if (!settings.countWeights) requireSmall(settings.weight ?? '', weights);
    return { weights, weighting: 'counts' };
  }
  const mean = sum(weights) / weights.length;
  return { weights: weights.map((weight) => weight / mean), weighting: 'survey' };
}
