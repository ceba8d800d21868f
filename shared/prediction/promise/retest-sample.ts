/** A sample of the rows that the model in use learned from, small enough to fit again in a moment. */
import { valuesAt } from '../../arrays/positions';
import type { Candidate } from '../../evaluation/candidate';
import type { ModelInUse } from '../../fits/in-use';
import type { Categories } from '../../fits/recoding';
import { isAutomatic } from '../../project/schemas/fit-settings';
import type { Table } from '../../project/table';
import { scramble } from '../../random/random';
import type { Sample } from '../../sample/sample';
import { knownRows, labelsAmong } from '../../sample/several';
import { sum } from '../../sum';
import type { Column, InputColumn } from '../../table/column';
import { columnInRows } from '../../table/pick-rows';
import { columnsRead } from '../../terms/design';

const MOST_ROWS = 30_000;
const MOST_CELLS = 3_000_000;

export interface RetestSample extends Pick<Sample, 'training' | 'weighting' | 'splitsCounts' | 'group'> {
  candidate: Candidate;
  seed: number;
  /** These three are parallel to the training rows, which are numbered from 0. */
  sheetRows: Int32Array;
  fair: Uint8Array | null;
  /** Given where the model was shown to do worse on the newest rows. */
  times: Float64Array | null;
}

/** A column's numbers or dates, unless it has since gone or changed its kind. */
function valuesOfColumn(table: Table, name: string | null): Float64Array | null {
  const column = name !== null && table.has(name) ? table.column(name) : null;
  return column && 'values' in column ? column.values : null;
}

function fairFlags({ fit }: ModelInUse, rowCount: number): Uint8Array | null {
  const heldOut = fit.detail?.heldOut;
  if (!heldOut?.fair) return null;
  const flags = new Uint8Array(rowCount);
  heldOut.fair.forEach((flag, at) => (flags[heldOut.rows[at]] = flag));
  return flags;
}

/** With their present labels, under the current names. `columns` are the project's, as the model learned them. */
export function retestSample(
  table: Table,
  inUse: ModelInUse,
  { names }: Categories,
  columns: readonly Column[],
): RetestSample {
  const { fit, model } = inUse;
  const { settings, weighting, comparison } = fit;
  const read = columnsRead(model.design);
  const inputs = columns.filter(({ name }) => read.size === 0 || read.has(name)) as InputColumn[];
  const target = table.categories(fit.target);
  const isKnown = knownRows(target, names, model.several !== undefined);
  const raw = valuesOfColumn(table, settings.weight);
  const fair = fairFlags(inUse, table.rowCount);

  const all = fit.detail?.rows ?? new Int32Array();
  const limit = (2 ** 32 * Math.min(MOST_ROWS, MOST_CELLS / inputs.length)) / all.length;
  const rows = all.filter((row) => scramble(row) < limit && isKnown(row) && (!raw || raw[row] > 0));
  const given = raw && valuesAt(raw, rows);
  const unit = given && weighting === 'survey' ? sum(given) / rows.length : 1;
  const dates = comparison?.newest?.isLower ? valuesOfColumn(table, comparison.newest.column) : null;
  const positions = rows.map((_, at) => at);
  const hasGroups = settings.group !== null && table.has(settings.group);
  return {
    training: {
      columns: inputs.map((column) => columnInRows(column, rows)),
      classes: names,
      rows: positions,
      ...labelsAmong(columnInRows(target, rows), positions, names, model.several !== undefined),
      weights: given && given.map((weight) => weight / unit),
      ...(model.design.terms.some(({ shape }) => shape === 'meaning') && {
        texts: { byMeaning: true, descriptions: names.map(() => ''), unlabelled: new Int32Array() },
      }),
    },
    weighting,
    splitsCounts: settings.countWeights,
    group: hasGroups ? columnInRows(table.categories(settings.group ?? ''), rows) : null,
    candidate: {
      method: model.method,
      terms: {
        columns: inputs.map(({ name }) => name),
        automatic: isAutomatic(settings, model.design.columns),
      },
      penalty: model.penalty,
    },
    seed: settings.seed,
    sheetRows: rows,
    fair: fair && Uint8Array.from(rows, (row) => fair[row]),
    times: dates && valuesAt(dates, rows),
  };
}
