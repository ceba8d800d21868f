/** Which of another file's rows join the project, and what becomes of each of the others. */
import type { FoundRows } from '../matching/find-rows';
import { bothKeys, countPaired, type Keys, NO_ROW, pairRows } from '../matching/pairs';
import { Judgements } from '../project/judgements';
import type { Table } from '../project/table';
import { BLANK } from '../table/column';
import type { Alignment } from './align';
import { type Choices, reusedIdsAnswer } from './choices';
import { meantLabel, type TheirLabels, theirLabels } from './their-labels';

export interface RowCounts {
  inFile: number;
  added: number;
  /** Rows that the project has already. */
  present: number;
  /** Further rows that equal one of the project's, no more often than different rows would by chance. */
  alike: number;
  /** Further copies of a record within the file. */
  repeated: number;
  /** Rows that have the ID of one of the project's, and little else in common with it. */
  reused: number;
  /** Skipped rows that have other cells than the project has under their ID. */
  changed: number;
  skipped: number;
  /** Of the added rows. */
  labelled: number;
  /** Skipped rows that have a label in the file and none in the project. */
  labelsLeft: number;
  /** Skipped rows that have another label in the file than in the project. */
  labelsConflicting: number;
}

export interface RowsPlan {
  counts: RowCounts;
  /** The file's rows that join. */
  rows: Int32Array;
  /** By the file's row: the project's row for which it is skipped, or NO_ROW. */
  partners: Int32Array;
  labels: TheirLabels | null;
}

/** By the file's row: the row that stands for its record. That is the last copy, or the last with a label. */
function standingRows({ records }: FoundRows, labels: Int32Array | undefined): Int32Array {
  const isLabelled = (row: number) => labels !== undefined && labels[row] !== BLANK;
  const ofRecord = records.slice();
  records.forEach((record, row) => {
    if (isLabelled(row) || !isLabelled(ofRecord[record])) ofRecord[record] = row;
  });
  return records.map((record) => ofRecord[record]);
}

/** Of several equal rows, those in a shared stretch are the ones that the project has, and then those with its label. */
function pairSameRecords(keys: Keys, { isRepeated, inOrder }: FoundRows, labels: Keys | null): Int32Array {
  const hasTwins = keys.ours.some((key, row) => key !== row);
  const earlier = labels && hasTwins ? pairRows(bothKeys(keys, labels), isRepeated, inOrder) : inOrder;
  return pairRows(keys, isRepeated, earlier);
}

/** `partners` are by the file's row, and `given` are its labels. A label that someone has brought in is no news. */
function countLabelsLeft(
  table: Table,
  alignment: Alignment,
  found: FoundRows,
  partners: Int32Array,
  given: TheirLabels | null,
) {
  const counts = { labelsLeft: 0, labelsConflicting: 0 };
  const { target } = table;
  if (!target || !given) return counts;
  const judgements = new Judgements(table);
  const meant = meantLabel(table, alignment, given, found);
  partners.forEach((own, row) => {
    if (own === NO_ROW || given.codes[row] === BLANK) return;
    const label = meant(row, own);
    if (label === target.codes[own] || judgements.hasBeenGiven(own, given.levels[label])) return;
    counts[target.codes[own] === BLANK ? 'labelsLeft' : 'labelsConflicting']++;
  });
  return counts;
}

function countChanged({ changed }: FoundRows, partners: Int32Array): number {
  if (changed.length === 0) return 0;
  const isChanged = new Uint8Array(partners.length);
  for (const { rows } of changed) for (const row of rows) isChanged[row] = 1;
  return partners.filter((own, row) => own !== NO_ROW && isChanged[row]).length;
}

export function planRows(table: Table, alignment: Alignment, found: FoundRows, choices: Choices): RowsPlan {
  const { target } = table;
  const given = target && theirLabels(table, target, alignment, choices);
  const standing = standingRows(found, given?.codes);
  const all = standing.map((_, row) => row);
  const stands = (row: number) => standing[row] === row;
  const isReused = (row: number) => stands(row) && found.strangers[row] === 1;
  const reused = found.strangers.includes(1) ? all.filter(isReused) : [];

  const answer = reusedIdsAnswer(choices);
  const keys = {
    ours: found.ours,
    theirs: found.theirs.map((key, row) => (stands(row) && !isReused(row) ? key : NO_ROW)),
  };
  const same = pairSameRecords(keys, found, target && given && { ours: target.codes, theirs: given.codes });
  const equal = pairRows(keys, undefined, same);

  const partners = (choices.present === 'skip' ? equal : same).slice();
  if (choices.present === 'add') partners.fill(NO_ROW);
  if (answer === 'skip') for (const row of reused) partners[row] = found.byId[row];
  const joins = (row: number) =>
    isReused(row) ? answer === 'add' : partners[row] === NO_ROW && (stands(row) || choices.present === 'add');
  const rows = all.filter(joins);

  const labels = target && theirLabels(table, target, alignment, choices, rows);
  const counts = {
    inFile: all.length,
    added: rows.length,
    present: countPaired(same),
    alike: countPaired(equal) - countPaired(same),
    repeated: standing.reduce((copies, own, row) => copies + Number(own !== row), 0),
    reused: reused.length,
    changed: countChanged(found, partners),
    skipped: all.length - rows.length - (answer === undefined ? reused.length : 0),
    labelled: labels ? rows.filter((row) => labels.codes[row] !== BLANK).length : 0,
    ...countLabelsLeft(table, alignment, found, partners, given),
  };
  return { counts, rows, partners, labels };
}
