/** From a project's rows to what a model learns from, with every row and column accounted for. */
import { exportedColumns } from '../export/names';
import type { Training } from '../model/training';
import type { Note } from '../note';
import { Problem } from '../problem';
import type { Table } from '../project/table';
import { BLANK, type CategoryColumn, type InputColumn } from '../table/column';
import { plural, quoted } from '../words/format';
import { adviseColumns, barred, isAdvised, tickedByHand } from './advice';
import type { Labelled } from './leaks';
import type { RowCounts, Weighting } from '../project/schemas/fit';
import { type FitSettings, isAutomatic, isPlain } from '../project/schemas/fit-settings';
import { namesRepeatedPeople } from './repeated-people';
import { learnedLabels } from './several';
import { usableTarget } from './target';
import { textsOf } from './texts';
import { assumedCountsNotes, rawWeights, scaleWeights } from './weights';

export interface UsedRows extends Labelled {
  target: string;
  /** Parallel to `rows`. Survey weights average 1. */
  weights: Float64Array | null;
  weighting: Weighting;
  counts: RowCounts;
  notes: Note[];
}

export interface Sample {
  training: Training;
  weighting: Weighting;
  /** Whether counts are sure enough to be dealt over the folds. Otherwise each row is held out whole. */
  splitsCounts: boolean;
  /** Whether its models choose their own terms. */
  automatic: boolean;
  group: CategoryColumn | null;
  counts: RowCounts;
  unusedColumns: { column: string; reason: string }[];
  notes: Note[];
}

/** The labelled rows that are not left out. `classes` are the target's categories that hold one, in order. */
export function usedRows(table: Table, settings: FitSettings): UsedRows {
  const { name, codes, levels } = usableTarget(table);
  const raw = rawWeights(table, settings);
  const leftOut = new Uint8Array(codes.length);
  for (const row of table.project.leftOut.keys()) leftOut[row] = 1;

  const kept = new Int32Array(codes.length);
  const present = new Uint8Array(levels.length);
  let [used, unlabelled, weightless] = [0, 0, 0];
  for (let row = 0; row < codes.length; row++) {
    if (leftOut[row]) continue;
    if (codes[row] === BLANK) unlabelled++;
    else if (raw && !raw[row]) weightless++;
    else {
      kept[used++] = row;
      present[codes[row]] = 1;
    }
  }
  const rows = kept.slice(0, used);
  const classes: string[] = [];
  const classOf = levels.map((level, code) => (present[code] ? classes.push(level) - 1 : BLANK));
  const message = `Left out for a blank or 0 in ${quoted(settings.weight ?? '')}: ${plural(weightless, 'labelled row')}.`;
  return {
    target: name,
    classes,
    rows,
    labels: rows.map((row) => classOf[codes[row]]),
    ...scaleWeights(table, settings, raw, rows),
    counts: { total: codes.length, used, unlabelled, leftOut: codes.length - used - unlabelled },
    notes: weightless > 0 ? [{ code: 'no-weight', message }] : [],
  };
}

export function requireTwoCategories({ target, classes }: UsedRows): void {
  if (classes.length === 0) {
    const message = `No row has a label in ${quoted(target)}. Label some rows, or choose another column to predict.`;
    throw new Problem('no-labels', message);
  }
  if (classes.length === 1) {
    const message = `${quoted(target)} has only one category, ${quoted(classes[0])}. Label rows of at least two categories, or choose another column to predict.`;
    throw new Problem('one-category', message);
  }
}

function chooseColumns(table: Table, settings: FitSettings, used: UsedRows) {
  const advice = adviseColumns(table, settings, used);
  const byHand = tickedByHand(table, settings);
  const ticked = new Set(byHand ?? advice.filter(isAdvised).map(({ name }) => name));
  const isUsed = (name: string) => ticked.has(name) && !barred(table, name);
  const unusedColumns = advice
    .filter(({ name }) => !isUsed(name))
    .map((entry) => ({
      column: entry.name,
      reason: (!isAdvised(entry) && entry.reason) || 'It was not chosen.',
    }));
  const notes = advice
    .filter(({ name, reason }) => isUsed(name) && reason !== null)
    .map(({ name, use, reason }) => ({
      code: use === 'ask' ? 'predicts-alone' : 'used-against-advice',
      message: `${quoted(name)} is used. ${reason}`,
      column: name,
    }));
  const names = table.names.filter(isUsed);
  if (names.length === 0) {
    const reasons = unusedColumns.slice(0, 3).map(({ column, reason }) => ` ${quoted(column)}: ${reason}`);
    const step = byHand
      ? 'Tick at least one column.'
      : 'Add a column that describes the rows, or change a column’s kind.';
    const message = `No column is left to predict ${quoted(used.target)} from.${byHand ? '' : reasons.join('')} ${step}`;
    throw new Problem('no-usable-column', message);
  }
  return { columns: names.map((name) => table.column(name) as InputColumn), unusedColumns, notes };
}

function groupColumn(table: Table, group: string | null): CategoryColumn | null {
  if (group === null) return null;
  if (group !== table.project.target) return table.categories(group);
  // Each category would be held out whole, and so be unknown to the model that is tested on it.
  const message = `${quoted(group)} is the column to predict, so it cannot be the group too. Choose another group column, or none.`;
  throw new Problem('group-is-target', message);
}

/** The column that is kept together unasked. One that is ticked is to be learned from. */
function repeatedPeople(table: Table, used: UsedRows, inputs: InputColumn[]): string | null {
  const taken = new Set([used.target, ...inputs.map(({ name }) => name)]);
  return table.names.find((name) => !taken.has(name) && namesRepeatedPeople(table, name, used)) ?? null;
}

const repeatedPeopleNote = (column: string): Note => ({
  code: 'repeated-people',
  message: `Rows with the same ${quoted(column)} share their label. They were held out together, so the figures are those for someone new.`,
  column,
});

/** Refuses, in words, a target or a choice of columns that no model can be fitted to. */
export function sampleOf(table: Table, settings: FitSettings = table.project.fitSettings): Sample {
  const used = usedRows(table, settings);
  requireTwoCategories(used);
  const { target, rows, weights, weighting, counts } = used;
  const labelled = learnedLabels(table.categories(target), used);
  const { columns, unusedColumns, notes } = chooseColumns(table, settings, used);
  const texts = isPlain(settings) ? undefined : textsOf(table, { ...used, ...labelled }, columns);
  const people = settings.group === null ? repeatedPeople(table, used, columns) : null;
  const ownAnswers: Note = {
    code: 'exported-target',
    message: `${quoted(target)} comes from an earlier export, so it may hold a model’s answers that nobody checked. The figures show how well those answers are copied, not how often they are right.`,
    column: target,
  };
  return {
    training: { columns, ...labelled, rows, weights, texts },
    weighting,
    splitsCounts: settings.countWeights,
    automatic: isAutomatic(settings, columns),
    group: groupColumn(table, settings.group ?? people),
    counts,
    unusedColumns,
    notes: [
      ...used.notes,
      ...assumedCountsNotes(settings, weighting),
      ...notes,
      ...(people === null ? [] : [repeatedPeopleNote(people)]),
      ...(exportedColumns(table.names).has(target) ? [ownAnswers] : []),
    ],
  };
}
