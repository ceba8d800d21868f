/** Everything that one press of Fit needs, as plain data for the thread that does the work. */
import { fairRows } from '../../labelling/fair-set';
import type { Method, Model } from '../../model/model';
import type { Training } from '../../model/training';
import type { Note } from '../../note';
import { Problem } from '../../problem';
import type { Table } from '../../project/table';
import type { Column } from '../../table/column';
import { quoted } from '../../words/format';
import type { DecisionRule } from '../decision';
import type { HeldOut } from '../figures/held-out';
import { columnsAsFitted } from '../fits/as-fitted';
import { heldOutOf, modelInUse } from '../fits/in-use';
import { type Sample, sampleOf } from '../sample/sample';
import { usableTarget } from '../sample/target';
import type { FitSettings } from '../settings';
import { readTestFile } from './test-file';

/** The model in use, for the new one to be set against. */
export interface Predecessor {
  number: number;
  model: Model;
  rule: DecisionRule;
  /** Those of the table that is tested on. */
  columns: Column[];
  /** That table's rows which it learned from, and its answers when they were held out. */
  rows: Int32Array;
  heldOut: HeldOut | null;
}

export interface FitPlan {
  target: string;
  settings: FitSettings;
  /** Multinomial first. */
  methods: readonly Method[];
  sample: Sample;
  /** For tests on the newest rows. Parallel to the training rows: each one's date, or 1 for the last file's. */
  times: Float64Array | null;
  testFile: Training | null;
  /** By row: 1 for the fair set. Null where the figures come from all held-out rows. */
  fair: Uint8Array | null;
  predecessor: Predecessor | null;
  notes: Note[];
}

function timesOf(table: Table, { test }: FitSettings, rows: Int32Array): Float64Array | null {
  if (test.kind === 'last-file') {
    const first = table.rowCount - table.sheets[table.sheets.length - 1].rowNumbers.length;
    return Float64Array.from(rows, (row) => Number(row >= first));
  }
  if (test.kind !== 'newest') return null;
  const column = table.column(test.column);
  if ('values' in column) return Float64Array.from(rows, (row) => column.values[row]);
  const message = `${quoted(test.column)} is not a date column, so it cannot tell the newest rows. Change its kind, or test in another way.`;
  throw new Problem('not-a-date', message);
}

/** Null where the two could not be judged alike: another target, categories since renamed, or a column gone. */
function predecessorOf(table: Table, classes: string[], testFile: Training | null): Predecessor | null {
  const inUse = modelInUse(table.project);
  if (!inUse?.fit.detail || inUse.fit.target !== table.project.target) return null;
  const { fit, model, rule } = inUse;
  const known = new Set(classes);
  if (!fit.classes.every((name) => known.has(name)) || !fit.features.every((name) => table.has(name)))
    return null;
  const columns = columnsAsFitted(table, fit);
  const old = { number: fit.number, model, rule };
  if (!testFile) {
    const heldOut = inUse.fit.detail.testSheet ? null : heldOutOf(inUse);
    return { ...old, columns, rows: inUse.fit.detail.rows, heldOut };
  }
  const inFile = new Set(testFile.columns.map(({ name }) => name));
  const readAlike = columns.every(
    (column) => inFile.has(column.name) && column === table.column(column.name),
  );
  return readAlike ? { ...old, columns: testFile.columns, rows: new Int32Array(), heldOut: null } : null;
}

export function planFit(table: Table, methods: readonly Method[]): FitPlan {
  const settings = table.project.fitSettings;
  const sample = sampleOf(table, settings);
  const target = usableTarget(table);
  const file = settings.test.kind === 'file' ? readTestFile(table, sample, target) : null;
  const fair = file || settings.test.kind === 'none' ? null : fairRows(table);
  const code =
    fair?.standing === 'too-small' || fair?.standing === 'earlier-files' ? 'no-fair-set' : 'fair-set';
  const caveats = fair?.caveat ? [{ code, message: fair.caveat }] : [];
  const training = { ...sample.training, classes: file?.test.classes ?? sample.training.classes };
  return {
    target: target.name,
    settings,
    methods,
    sample: { ...sample, training },
    times: timesOf(table, settings, training.rows),
    testFile: file?.test ?? null,
    fair: fair?.flags ?? null,
    predecessor: predecessorOf(table, training.classes, file?.test ?? null),
    notes: [...caveats, ...sample.notes, ...(file?.notes ?? [])],
  };
}
