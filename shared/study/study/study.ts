/** The rows and columns that the statistical table stands on: complete rows only, and no text. */
import type { Weighting } from '../../project/schemas/fit';
import type { Training } from '../../model/training';
import type { Note } from '../../note';
import { Problem } from '../../problem';
import { sum } from '../../sum';
import { type CategoryColumn, type DateColumn, isBlank, type NumberColumn } from '../../table/column';
import { count, listed, plural, quoted } from '../../words/format';
import { conventional } from '../choices';
import type { TableChoices } from '../../project/schemas/table-choices';

export interface StudyInput {
  target: string;
  training: Training;
  weighting: Weighting;
  choices: TableChoices;
  /** The column that ties rows together, if one was chosen. */
  group?: string;
}

/** The values that the complete rows hold, in the order shown, and which of them the others are set against. */
export interface Factor {
  name: string;
  levels: string[];
  baseline: number;
  /** By complete row. */
  codes: Int32Array;
}

export interface Measure {
  name: string;
  kind: 'number' | 'date';
  /** By complete row. */
  values: Float64Array;
}

export type Predictor = Factor | Measure;

export interface Study {
  /** Its baseline is the reference category. */
  outcome: Factor;
  predictors: Predictor[];
  /** By complete row. Survey weights average 1. */
  weights: Float64Array;
  weighting: Weighting;
  /** The sum of the weights. */
  observations: number;
  incompleteRows: number;
  notes: Note[];
}

type TableColumn = NumberColumn | DateColumn | CategoryColumn;

export const isFactor = (predictor: Predictor): predictor is Factor => 'levels' in predictor;

/** Where `rows` are all the rows in their order, that is the column itself, which nothing here writes to. */
function cellsAt<Cells extends Int32Array | Float64Array>(cells: Cells, rows: Int32Array): Cells {
  let inOrder = rows.length === cells.length;
  for (let at = 0; inOrder && at < rows.length; at++) inOrder = rows[at] === at;
  if (inOrder) return cells;
  const picked = new (cells.constructor as new (length: number) => Cells)(rows.length);
  for (let at = 0; at < rows.length; at++) picked[at] = cells[rows[at]];
  return picked;
}

/** Positions in `training.rows` that have a value in every column, and a note on the rest. */
function completePositions({ rows, weights }: Training, columns: TableColumn[]) {
  const incomplete = new Uint8Array(rows.length);
  const counted = (at: number) => weights === null || weights[at] > 0;
  const gaps = columns.map((column) => {
    let blanks = 0;
    for (let at = 0; at < rows.length; at++)
      if (counted(at) && isBlank(column, rows[at])) {
        blanks++;
        incomplete[at] = 1;
      }
    return { name: column.name, blanks };
  });
  const candidates = rows.map((_, at) => at).filter(counted);
  const positions = candidates.filter((at) => !incomplete[at]);
  const worstFirst = gaps.filter(({ blanks }) => blanks > 0).sort((a, b) => b.blanks - a.blanks);
  const where = listed(worstFirst.map(({ name, blanks }) => `${count(blanks)} in ${quoted(name)}`));
  return { positions, incompleteRows: candidates.length - positions.length, where };
}

/** Values that no complete row holds drop out. */
function factorOf(name: string, all: string[], codes: Int32Array, weights: Float64Array) {
  const totals = new Float64Array(all.length);
  for (let row = 0; row < codes.length; row++) totals[codes[row]] += weights[row];
  const held = [...all.keys()].filter((code) => totals[code] > 0);
  const renumbered = new Int32Array(all.length);
  for (const [at, code] of held.entries()) renumbered[code] = at;
  return {
    name,
    levels: held.map((code) => all[code]),
    totals: held.map((code) => totals[code]),
    codes: held.length === all.length ? codes : codes.map((code) => renumbered[code]),
  };
}

export function studyOf({ target, training, weighting, choices, group }: StudyInput): Study {
  const notes: Note[] = [];
  const columns = training.columns.filter((column) => column.kind !== 'text');
  const texts = training.columns.filter((column) => column.kind === 'text').map(({ name }) => quoted(name));
  if (columns.length === 0)
    throw new Problem(
      'only-text',
      `Text columns stay out of the statistical table, and this model has only ${listed(texts)}. Tick a number, date or category column and fit again.`,
    );
  if (texts.length > 0)
    notes.push({ code: 'text-left-out', message: `Text stays out of this table: ${listed(texts)}.` });

  const { positions, incompleteRows, where } = completePositions(training, columns);
  if (incompleteRows > 0) {
    const advice =
      incompleteRows > positions.length ? ' To keep more, untick the emptiest column and fit again.' : '';
    const message = `The table uses the ${plural(positions.length, 'row')} with a value in every column. That leaves out ${plural(incompleteRows, 'row')} with blanks: ${where}.${advice}`;
    notes.push({ code: 'incomplete-rows', message });
  }

  if (group !== undefined) {
    const message = `The table takes rows as independent. If rows with the same ${quoted(group)} resemble each other, its intervals are too narrow.`;
    notes.push({ code: 'groups-ignored', message, column: group });
  }

  const weights = new Float64Array(positions.length).map((_, at) => training.weights?.[positions[at]] ?? 1);
  const total = sum(weights);
  if (weighting === 'survey')
    for (let at = 0; at < weights.length; at++) weights[at] *= weights.length / total;

  function factor(name: string, all: string[], codes: Int32Array, wanted: string | null | undefined): Factor {
    const { totals, ...held } = factorOf(name, all, codes, weights);
    const chosen = held.levels.findIndex((level) => level === wanted);
    const baseline = chosen >= 0 ? chosen : conventional(choices.convention, totals);
    if (typeof wanted === 'string' && chosen < 0 && totals.length > 0) {
      const message = `No row in the table has ${quoted(wanted)} in ${quoted(name)}, so the lines are set against ${quoted(held.levels[baseline])}.`;
      notes.push({ code: 'choice-absent', message, column: name });
    }
    return { ...held, baseline };
  }

  const labels = positions.map((at) => training.labels[at]);
  const outcome = factor(target, training.classes, labels, choices.reference);
  if (outcome.levels.length < 2)
    throw new Problem(
      'too-few-complete-rows',
      `The statistical table needs rows of two categories with a value in every column. ${
        incompleteRows > 0
          ? `Blanks leave too few: ${where}. Untick the emptiest column and fit again.`
          : 'Label more rows and fit again.'
      }`,
    );
  const present = new Set(outcome.levels);
  const vanished = training.classes.filter((name) => !present.has(name)).map(quoted);
  if (vanished.length > 0) {
    const message = `No complete row is labelled ${listed(vanished)}, so the table says nothing about ${vanished.length === 1 ? 'that category' : 'those categories'}.`;
    notes.push({ code: 'category-absent', message });
  }

  const rows = positions.map((at) => training.rows[at]);
  const baselines = new Map(choices.baselines);
  const predictors = columns.map((column): Predictor => {
    const { name } = column;
    if (column.kind !== 'category') {
      return { name, kind: column.kind, values: cellsAt(column.values, rows) };
    }
    return factor(name, column.levels, cellsAt(column.codes, rows), baselines.get(name));
  });
  const observations = weighting === 'survey' ? weights.length : total;
  return { outcome, predictors, weights, weighting, observations, incompleteRows, notes };
}
