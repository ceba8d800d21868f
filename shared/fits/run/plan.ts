/** Everything that one press of Fit needs, as plain data for the thread that does the work. */
import { valuesAt } from '../../arrays/positions';
import { wholesaleNote } from '../../rules/wholesale';
import { fairRows } from '../../sample/fair-set';
import type { Baseline, Candidate } from '../../evaluation/candidate';
import { ONLY_ONE_VS_REST } from '../../evaluation/methods';
import type { Method } from '../../model/model';
import type { Training } from '../../model/training';
import type { Note } from '../../note';
import { Problem } from '../../problem';
import type { Table } from '../../project/table';
import { quoted } from '../../words/format';
import type { DecisionRule } from '../../project/schemas/decision-rule';
import { type Dates, datesOf } from '../../sample/newest';
import { type Sample, sampleOf } from '../../sample/sample';
import { usableTarget } from '../../sample/target';
import type { FitSettings } from '../../project/schemas/fit-settings';
import { carriedThreshold, type Predecessor, predecessorOf } from './predecessor';
import { requireRoomForFit } from './room';
import { readTestFile } from '../../sample/test-file';

export interface FitPlan {
  target: string;
  /** Where a row can have several categories. */
  separator?: string;
  settings: FitSettings;
  /** One for each method, in order of preference. Each is tested and then kept, for the person to choose from. */
  candidates: Candidate[];
  baselines: Baseline[];
  sample: Sample;
  /** For tests on the newest rows. Parallel to the training rows: each one's date, or 1 for the last file's. */
  times: Float64Array | null;
  /** For a second test on the newest rows, beside one on random rows. */
  dates: Dates | null;
  testFile: Training | null;
  /** By row: 1 for the fair set. Null where the figures come from all held-out rows. */
  fair: Uint8Array | null;
  predecessor: Predecessor | null;
  /** The threshold that the new fit takes over from the one in use. */
  threshold: DecisionRule | null;
  notes: Note[];
}

function timesOf(table: Table, { test }: FitSettings, rows: Int32Array): Float64Array | null {
  if (test.kind === 'last-file') {
    const first = table.rowCount - table.sheets[table.sheets.length - 1].rowNumbers.length;
    return Float64Array.from(rows, (row) => Number(row >= first));
  }
  if (test.kind !== 'newest') return null;
  const column = table.column(test.column);
  if ('values' in column) return valuesAt(column.values, rows);
  const message = `${quoted(test.column)} is not a date column, so it cannot tell the newest rows. Change its kind, or test in another way.`;
  throw new Problem('not-a-date', message);
}

function methodsForSeveral(wanted: readonly Method[]): Method[] {
  if (wanted.includes('oneVsRest')) return ['oneVsRest'];
  throw new Problem('several-categories', `${ONLY_ONE_VS_REST} Fit that method.`);
}

export function planFit(table: Table, wanted: readonly Method[]): FitPlan {
  const sample = sampleOf(table);
  const target = usableTarget(table);
  const { several } = sample.training;
  const methods = several ? methodsForSeveral(wanted) : wanted;
  const settings = {
    ...table.project.fitSettings,
    group: sample.group?.name ?? null,
    // Each category is then a yes or no of its own, and none is weighed against another.
    ...(several && { equalImportance: false }),
  };
  const file = settings.test.kind === 'file' ? readTestFile(table, sample, target) : null;
  const fair = file || settings.test.kind === 'none' ? null : fairRows(table);
  const code =
    fair?.standing === 'too-small' || fair?.standing === 'earlier-files' ? 'no-fair-set' : 'fair-set';
  const caveats = fair?.caveat ? [{ code, message: fair.caveat }] : [];
  if (fair?.standing === 'too-small' && fair.flags)
    caveats.push({
      code: 'one-by-one',
      message: 'Labels from a search or a page of suggestions are learned from, and do not judge the model.',
    });
  if (fair?.isWholesale) caveats.push(wholesaleNote);
  const training = { ...sample.training, classes: file?.test.classes ?? sample.training.classes };
  requireRoomForFit(training);
  const { automatic } = sample;
  const terms = { columns: training.columns.map(({ name }) => name), automatic };
  const plain = {
    method: methods[0],
    terms: { ...terms, automatic: false, wordsAlone: true },
    penalty: settings.penalty,
  };
  return {
    target: target.name,
    ...(several && { separator: target.picks?.separator }),
    settings,
    candidates: methods.map((method) => ({ method, terms, penalty: settings.penalty })),
    baselines: automatic ? [{ ...plain, name: 'the plain model' }] : [],
    sample: { ...sample, training },
    times: timesOf(table, settings, training.rows),
    dates: ['folds', 'split'].includes(settings.test.kind) ? datesOf(table, training.rows) : null,
    testFile: file?.test ?? null,
    fair: fair?.flags ?? null,
    predecessor: predecessorOf(table, training.classes, file?.test ?? null),
    threshold: settings.equalImportance ? null : carriedThreshold(table, training.classes),
    notes: [...caveats, ...sample.notes, ...(file?.notes ?? [])],
  };
}
