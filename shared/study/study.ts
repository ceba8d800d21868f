/** The rows and columns that the statistical table stands on: complete rows only, and no text. */
import type { Training } from '../model/training';
import type { Note } from '../note';
import { Problem } from '../problem';
import type { Weighting } from '../project/schemas/fit';
import type { TableChoices } from '../project/schemas/table-choices';
import { sum } from '../sum';
import { type CategoryColumn, type DateColumn, isBlank, type NumberColumn } from '../table/column';
import { count, listed, plural, quoted } from '../words/format';
import { chooseBaseline } from './choices';

export interface StudyInput {
  target: string;
  training: Training;
  weighting: Weighting;
  choices: TableChoices;
  /** The column that ties rows together, if one was chosen. */
  group?: string;
}

/** The target's categories that the complete rows hold, in the order shown. */
export interface ResponseVariable {
  name: string;
  levels: string[];
  /** The level that the others are set against. */
  reference: number;
  /** By complete row. */
  codes: Int32Array;
}

export type StudyColumn = NumberColumn | DateColumn | CategoryColumn;

export interface Study {
  response: ResponseVariable;
  columns: StudyColumn[];
  /** The complete rows. */
  rows: Int32Array;
  /** By complete row. Survey weights average 1. */
  weights: Float64Array;
  weighting: Weighting;
  /** The sum of the weights. */
  observations: number;
  incompleteRows: number;
  notes: Note[];
}

/** The category of each equation, then the reference. */
export const equationOrder = ({ levels, reference }: ResponseVariable): number[] => [
  ...[...levels.keys()].filter((level) => level !== reference),
  reference,
];

/** For a name that a term of the study gives. */
export const columnNamed = ({ columns }: Study, name: string): StudyColumn =>
  columns.filter((column) => column.name === name)[0];

/** Positions in `training.rows` that have a value in every column, and where the blanks of the rest are. */
function completePositions({ rows, weights }: Training, columns: StudyColumn[]) {
  const all = rows.map((_, at) => at);
  const candidates = weights ? all.filter((at) => weights[at] > 0) : all;
  const incomplete = new Uint8Array(rows.length);
  const gaps = columns.map((column) => {
    let blanks = 0;
    for (let at = 0; at < candidates.length; at++)
      if (isBlank(column, rows[candidates[at]])) {
        blanks++;
        incomplete[candidates[at]] = 1;
      }
    return { name: column.name, blanks };
  });
  const positions = incomplete.includes(1) ? candidates.filter((at) => !incomplete[at]) : candidates;
  const worstFirst = gaps.filter(({ blanks }) => blanks > 0).sort((a, b) => b.blanks - a.blanks);
  const where = listed(worstFirst.map(({ name, blanks }) => `${count(blanks)} in ${quoted(name)}`));
  return { positions, incompleteRows: candidates.length - positions.length, where };
}

/** Categories that no complete row holds drop out. */
function heldLevels(all: string[], codes: Int32Array, weights: Float64Array) {
  const totals = new Float64Array(all.length);
  for (let row = 0; row < codes.length; row++) totals[codes[row]] += weights[row];
  const held = [...all.keys()].filter((code) => totals[code] > 0);
  const renumbered = new Int32Array(all.length);
  for (const [at, code] of held.entries()) renumbered[code] = at;
  return {
    levels: held.map((code) => all[code]),
    totals: held.map((code) => totals[code]),
    codes: held.length === all.length ? codes : codes.map((code) => renumbered[code]),
  };
}

function textLeftOut(training: Training): Note[] {
  const texts = training.columns.filter(({ kind }) => kind === 'text').map(({ name }) => quoted(name));
  if (texts.length === training.columns.length)
    throw new Problem(
      'only-text',
      `Text columns stay out of the statistical table, and this model has only ${listed(texts)}. Tick a number, date or category column and fit again.`,
    );
  const message = `Text stays out of this table: ${listed(texts)}.`;
  return texts.length > 0 ? [{ code: 'text-left-out', message }] : [];
}

function incompleteNote(completeRows: number, incompleteRows: number, where: string): Note {
  const advice =
    incompleteRows > completeRows ? ' To keep more, untick the emptiest column and fit again.' : '';
  const message = `The table uses the ${plural(completeRows, 'row')} with a value in every column. That leaves out ${plural(incompleteRows, 'row')} with blanks: ${where}.${advice}`;
  return { code: 'incomplete-rows', message };
}

function groupNote(group: string): Note {
  const message = `The table takes rows as independent. If rows with the same ${quoted(group)} resemble each other, its intervals are too narrow.`;
  return { code: 'groups-ignored', message, column: group };
}

function absentCategories(classes: readonly string[], levels: string[]): Note[] {
  const present = new Set(levels);
  const absent = classes.filter((name) => !present.has(name)).map(quoted);
  const message = `No complete row is labelled ${listed(absent)}, so the table says nothing about ${absent.length === 1 ? 'that category' : 'those categories'}.`;
  return absent.length > 0 ? [{ code: 'category-absent', message }] : [];
}

export function studyOf({ target, training, weighting, choices, group }: StudyInput): Study {
  const notes = textLeftOut(training);
  const columns = training.columns.filter((column) => column.kind !== 'text');
  const { positions, incompleteRows, where } = completePositions(training, columns);
  if (incompleteRows > 0) notes.push(incompleteNote(positions.length, incompleteRows, where));
  if (group !== undefined) notes.push(groupNote(group));

  const weights = new Float64Array(positions.length).map((_, at) => training.weights?.[positions[at]] ?? 1);
  const total = sum(weights);
  if (weighting === 'survey')
    for (let at = 0; at < weights.length; at++) weights[at] *= weights.length / total;

  const labels = positions.map((at) => training.labels[at]);
  const { levels, totals, codes } = heldLevels(training.classes, labels, weights);
  if (levels.length < 2) {
    const advice =
      incompleteRows > 0
        ? `Blanks leave too few: ${where}. Untick the emptiest column and fit again.`
        : 'Label more rows and fit again.';
    throw new Problem(
      'too-few-complete-rows',
      `The statistical table needs rows of two categories with a value in every column. ${advice}`,
    );
  }
  const categories = { name: target, phrase: quoted(target), levels, totals };
  const { baseline: reference, note } = chooseBaseline(categories, choices.reference, choices.convention);
  if (note) notes.push(note);
  notes.push(...absentCategories(training.classes, levels));

  return {
    response: { name: target, levels, reference, codes },
    columns,
    rows: positions.map((at) => training.rows[at]),
    weights,
    weighting,
    observations: weighting === 'survey' ? weights.length : total,
    incompleteRows,
    notes,
  };
}
