/** Sorts the rows to be predicted into kinds, and tests the model on each kind that its fit did not. */
import { decider } from '../../evaluation/decision';
import type { ModelInUse } from '../../fits/in-use';
import type { Workspace } from '../../kernel/workspace';
import type { Table } from '../../project/table';
import { BLANK, type Column, type InputColumn } from '../../table/column';
import type { Oddity } from '../../terms/oddities';
import { listed } from '../../words/format';
import { newRowsOf, probabilitiesFor, type Scoring } from '../scoring/scorer';
import type { Subject } from '../subject';
import { KINDS, LATER, ODD, USUAL } from './kinds';
import { type RetestSample, retestSample } from './retest-sample';
import { madeOdd, type Retest, retest } from './retest';
import { sampledConfidences } from './sharpness';
import { untestedDifferences } from './untested';

/** A kind with a smaller share of the new rows is not worth a fit: they are left for checking. */
export const NEGLIGIBLE_SHARE = 0.005;
const FEWEST_LEARNED = 10;

export interface RetestKindsRequest {
  scoring: Scoring;
  learned: RetestSample;
  /** Where the model does worse on newer rows: the last date that it learned from, and by row the date, if known. */
  ageing: { last: number; dates: Float64Array | null } | null;
  /** A fit that was not tested promises nothing of any row. */
  isTested: boolean;
}

export function retestKindsRequest(table: Table, inUse: ModelInUse, subject: Subject): RetestKindsRequest {
  const { scoring, trained } = subject;
  const { comparison } = inUse.fit;
  const newest = comparison?.newest?.isLower ? comparison.newest : null;
  const dates = newest && subject.columnLike(newest.column);
  return {
    scoring,
    learned: retestSample(table, inUse, scoring.categories, trained),
    ageing: newest && { last: newest.last, dates: dates?.kind === 'date' ? dates.values : null },
    isTested: comparison !== null,
  };
}

export interface RetestedKinds {
  /** By row. Null where all are usual. */
  kinds: Uint8Array | null;
  /** By kind. Null for the usual rows, and for a kind that was not tested. */
  retests: (Retest | null)[];
  /** Of some usual rows; see `sampledConfidences`. */
  confidences: Float64Array | null;
  /** What odd rows have: "no “age” or a new value in “town”". */
  oddWords: string;
  untested: { column: string; oddity: Oddity | null }[];
}

/** A model wants all its columns, also those that it does not read. */
function withBlanksFor(all: Column[], read: Column[], rowCount: number): Column[] {
  const named = new Map(read.map((column) => [column.name, column]));
  const [values, codes] = [new Float64Array(rowCount).fill(NaN), new Int32Array(rowCount).fill(BLANK)];
  return all.map(
    (column) => named.get(column.name) ?? ('values' in column ? { ...column, values } : { ...column, codes }),
  );
}

export function retestKinds(
  workspace: Workspace,
  { scoring, learned, ageing, isTested }: RetestKindsRequest,
  onProgress: (share: number) => void = () => undefined,
): RetestedKinds {
  const { model, columns, rowCount, trainedRows, categories, isOwn } = scoring;
  const rows = newRowsOf(scoring);
  const { training } = learned;
  const differences = untestedDifferences(workspace, {
    design: model.design,
    columns,
    rows,
    learned: training.columns,
    trainingRows: trainedRows.length,
  });
  const kinds = new Uint8Array(rowCount);
  for (const { holds } of differences) for (const row of rows) if (holds(row)) kinds[row] = ODD;
  if (ageing)
    for (const row of rows) {
      const date = ageing.dates?.[row] ?? NaN;
      if (date > ageing.last || (Number.isNaN(date) && !isOwn)) kinds[row] += LATER;
    }

  const retests: RetestedKinds['retests'] = KINDS.map(() => null);
  const decide = decider(categories.rule, categories.names.length);
  const answerInUse = (read: InputColumn[], some: Int32Array) =>
    probabilitiesFor(
      workspace,
      { ...scoring, columns: withBlanksFor(columns, read, training.rows.length) },
      some,
    );
  const canTest = isTested && training.rows.length >= FEWEST_LEARNED;
  const present = KINDS.slice(1)
    .map((kind) => ({ kind, rows: rows.filter((row) => kinds[row] === kind) }))
    .filter((each) => each.rows.length > 0);
  for (const onNewest of canTest ? [false, true] : []) {
    const wanted = present.filter(
      (each) => Boolean(each.kind & LATER) === onNewest && each.rows.length >= NEGLIGIBLE_SHARE * rows.length,
    );
    if (wanted.length === 0) continue;
    const versions = wanted.map((each) =>
      each.kind & ODD ? madeOdd(learned, differences, each.rows) : training.columns,
    );
    const found = retest(workspace, learned, versions, {
      onNewest,
      decide,
      modelInUse: model,
      answerInUse,
      onProgress,
    });
    wanted.forEach(({ kind }, at) => (retests[kind] = found[at]));
  }
  const words = differences.map((difference) => difference.words);
  return {
    kinds: present.length > 0 ? kinds : null,
    retests,
    confidences: sampledConfidences(
      workspace,
      scoring,
      rows.filter((row) => kinds[row] === USUAL),
    ),
    oddWords: listed(words.length > 3 ? [...words.slice(0, 2), 'the like'] : words, 3, 'or'),
    untested: differences.map(({ column, oddity }) => ({ column: column.name, oddity })),
  };
}
