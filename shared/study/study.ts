/** The rows and columns that a study's models stand on: complete rows only, and no text. */
import { codesAt, upTo, valuesAt } from '../arrays/positions';
import type { Training } from '../model/training';
import type { Note } from '../note';
import { Problem } from '../problem';
import type { Weighting } from '../project/schemas/fit';
import { sum } from '../sum';
import { BLANK, type CategoryColumn, type DateColumn, type NumberColumn } from '../table/column';
import { type Ranked, sorted } from '../terms/quantiles';
import { count, listed, plural, quoted } from '../words/format';
import { chooseReference, type NamedModel } from './choices';

export interface StudyInput extends NamedModel {
  target: string;
  /** Its classes are in the order shown, which for an ordered outcome is lowest first. */
  training: Training;
  weighting: Weighting;
  weight: string | null;
  /** The column that ties rows together. */
  group: CategoryColumn | null;
  /** The files that the project's rows came from. */
  files: { fileName: string; rowNumbers: ArrayLike<number> }[];
  /** The rows that `training` lacks, besides those with no weight. */
  unused: { leftOut: number; noOutcome: number };
}

/** The target's categories that the complete rows hold, in the order shown. */
export interface ResponseVariable {
  name: string;
  levels: string[];
  ordered: boolean;
  /** The level that the others are set against. For an ordered outcome, the last. */
  reference: number;
  /** By complete row. */
  codes: Int32Array;
}

export type StudyColumn = NumberColumn | DateColumn | CategoryColumn;

export interface Groups {
  name: string;
  /** By complete row, from 0. */
  codes: Int32Array;
  count: number;
}

/** With fewer, the spread between groups says next to nothing. */
const FEWEST_GROUPS = 5;

export interface Study {
  response: ResponseVariable;
  columns: StudyColumn[];
  /** The complete rows. */
  rows: Int32Array;
  /** By complete row. Survey weights average 1. */
  weights: Float64Array;
  weighting: Weighting;
  /** Those that the standard errors allow for. */
  groups: Groups | null;
  /** The sum of the weights. */
  observations: number;
  incompleteRows: number;
  /** By column: the rows whose first blank is there. */
  lostRows: number[];
  /** See `sortedColumn`. */
  sorted: Map<string, Ranked>;
  notes: Note[];
}

/** The category of each equation, then the reference. */
export const equationOrder = ({ levels, reference }: ResponseVariable): number[] => [
  ...[...levels.keys()].filter((level) => level !== reference),
  reference,
];

export const equationCount = ({ levels, ordered }: ResponseVariable): number =>
  ordered ? 1 : levels.length - 1;

/** For a name that a term of the study gives. */
export const columnNamed = ({ columns }: Study, name: string): StudyColumn =>
  columns.filter((column) => column.name === name)[0];

/** A number's or date's values in the complete rows, sorted when first asked for. */
export function sortedColumn(study: Study, name: string): Ranked {
  const column = columnNamed(study, name) as NumberColumn | DateColumn;
  const values = study.sorted.get(name) ?? sorted(valuesAt(column.values, study.rows), study.weights);
  study.sorted.set(name, values);
  return values;
}

/** Numbers the groups that occur. A row with a blank is a group of its own. */
function groupsOf(name: string, keys: Int32Array): Groups {
  const numbers = new Map<number, number>();
  const codes = keys.map((key, at) => {
    const own = key === BLANK ? -1 - at : key;
    if (!numbers.has(own)) numbers.set(own, numbers.size);
    return numbers.get(own) ?? 0;
  });
  return { name, codes, count: numbers.size };
}

/** The study of some of its complete rows. Null where a category would have none. */
export function partOf(study: Study, positions: Int32Array): Study | null {
  const { response, groups } = study;
  const pick = (values: Int32Array) => codesAt(values, positions);
  const codes = pick(response.codes);
  if (new Set(codes).size < response.levels.length) return null;
  const weights = valuesAt(study.weights, positions);
  return {
    ...study,
    response: { ...response, codes },
    rows: pick(study.rows),
    weights,
    groups: groups && groupsOf(groups.name, pick(groups.codes)),
    observations: sum(weights),
    sorted: new Map(),
  };
}

/** So many positions, evenly spread over `length` by steps of the golden ratio, which no order of rows keeps time with. */
export function spreadPositions(length: number, wanted: number): Int32Array {
  const all = upTo(length);
  return wanted >= length ? all : all.filter((at) => (at * 0.6180339887498949) % 1 < wanted / length);
}

/** Positions in `rows`. One loop for each kind of array is several times quicker than asking each cell. */
function blankCodes(codes: Int32Array, rows: Int32Array): number[] {
  const blanks = [];
  for (let at = 0; at < rows.length; at++) if (codes[rows[at]] === BLANK) blanks.push(at);
  return blanks;
}

function blankValues(values: Float64Array, rows: Int32Array): number[] {
  const blanks = [];
  for (let at = 0; at < rows.length; at++) if (Number.isNaN(values[rows[at]])) blanks.push(at);
  return blanks;
}

/** Positions in `training.rows` that have a value in every column, and where the blanks of the rest are. */
function completePositions({ rows, weights }: Training, columns: StudyColumn[]) {
  const all = upTo(rows.length);
  const candidates = weights ? all.filter((at) => weights[at] > 0) : all;
  const candidateRows = codesAt(rows, candidates);
  const incomplete = new Uint8Array(rows.length);
  const gaps = columns.map((column) => {
    const blanks =
      column.kind === 'category'
        ? blankCodes(column.codes, candidateRows)
        : blankValues(column.values, candidateRows);
    const lost = blanks.filter((at) => !incomplete[candidates[at]]).length;
    for (const at of blanks) incomplete[candidates[at]] = 1;
    return { name: column.name, blanks: blanks.length, lost };
  });
  const positions = incomplete.includes(1) ? candidates.filter((at) => !incomplete[at]) : candidates;
  const worstFirst = gaps.filter(({ blanks }) => blanks > 0).sort((a, b) => b.blanks - a.blanks);
  const where = listed(worstFirst.map(({ name, blanks }) => `${count(blanks)} in ${quoted(name)}`));
  return {
    positions,
    incompleteRows: candidates.length - positions.length,
    lostRows: gaps.map(({ lost }) => lost),
    where,
  };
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
      `Text columns stay out of a study, and this one has only ${listed(texts)}. Tick a number, date or category column.`,
    );
  const message = `Text stays out of this table: ${listed(texts)}.`;
  return texts.length > 0 ? [{ code: 'text-left-out', message }] : [];
}

function incompleteNote(completeRows: number, incompleteRows: number, where: string): Note {
  const advice = incompleteRows > completeRows ? ' To keep more, untick the emptiest column.' : '';
  const message = `The table uses the ${plural(completeRows, 'row')} with a value in every column. That leaves out ${plural(incompleteRows, 'row')} with blanks: ${where}.${advice}`;
  return { code: 'incomplete-rows', message };
}

/** The groups that the standard errors can allow for, or why they cannot. */
function usableGroups(group: CategoryColumn, rows: Int32Array, columns: StudyColumn[]): Groups | Note {
  const { name } = group;
  const groups = groupsOf(name, codesAt(group.codes, rows));
  const isInModel = columns.some((column) => column.name === name && column.kind === 'category');
  if (!isInModel && groups.count >= FEWEST_GROUPS) return groups;
  const message = isInModel
    ? `${quoted(name)} has lines of its own, which allow for the differences between its groups. The standard errors take rows as independent.`
    : `${quoted(name)} has only ${plural(groups.count, 'group')}, too few for standard errors that allow for them, so rows count as independent. Tick it as a column instead.`;
  return { code: 'groups-ignored', message, column: name };
}

function absentCategories(classes: readonly string[], levels: string[]): Note[] {
  const present = new Set(levels);
  const absent = classes.filter((name) => !present.has(name)).map(quoted);
  const message = `No complete row is labelled ${listed(absent)}, so the table says nothing about ${absent.length === 1 ? 'that category' : 'those categories'}.`;
  return absent.length > 0 ? [{ code: 'category-absent', message }] : [];
}

export function studyOf({
  target,
  training,
  weighting,
  choices,
  ordered,
  group,
  sortedByLetter,
}: StudyInput): Study {
  const notes = textLeftOut(training);
  const columns = training.columns.filter((column) => column.kind !== 'text');
  const { positions, incompleteRows, lostRows, where } = completePositions(training, columns);
  if (incompleteRows > 0) notes.push(incompleteNote(positions.length, incompleteRows, where));
  const rows = codesAt(training.rows, positions);
  const groups = group && usableGroups(group, rows, columns);
  if (groups && 'message' in groups) notes.push(groups);

  const weights = training.weights
    ? valuesAt(training.weights, positions)
    : new Float64Array(positions.length).fill(1);
  const total = sum(weights);
  if (weighting === 'survey')
    for (let at = 0; at < weights.length; at++) weights[at] *= weights.length / total;

  const labels = codesAt(training.labels, positions);
  const { levels, totals, codes } = heldLevels(training.classes, labels, weights);
  if (levels.length < 2) {
    const advice =
      incompleteRows > 0 ? `Blanks leave too few: ${where}. Untick the emptiest column.` : 'Label more rows.';
    throw new Problem(
      'too-few-complete-rows',
      `A study needs rows of two categories with a value in every column. ${advice}`,
    );
  }
  const categories = {
    name: target,
    phrase: quoted(target),
    levels,
    totals,
    byLetter: sortedByLetter.includes(target),
  };
  const { baseline: reference, note } = ordered
    ? { baseline: levels.length - 1 }
    : chooseReference(categories, choices);
  if (note) notes.push(note);
  notes.push(...absentCategories(training.classes, levels));

  return {
    response: { name: target, levels, ordered, reference, codes },
    columns,
    rows,
    weights,
    weighting,
    groups: groups && 'codes' in groups ? groups : null,
    observations: weighting === 'survey' ? weights.length : total,
    incompleteRows,
    lostRows,
    sorted: new Map(),
    notes,
  };
}
