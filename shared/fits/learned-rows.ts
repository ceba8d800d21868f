import type { LearnedRows } from '../effects/learned-rows';
import type { Table } from '../project/table';
import { columnsAsFitted } from './as-fitted';
import type { ModelInUse } from './in-use';

/** The rows that a model learned from, with their cells as they are now. No label is needed, so no edit can refuse it. */
export function learnedRows(table: Table, inUse: ModelInUse): LearnedRows {
  const { detail, settings } = inUse.fit;
  const rows = detail?.rows ?? new Int32Array();
  const weight =
    settings.weight !== null && table.has(settings.weight) ? table.column(settings.weight) : null;
  return {
    columns: columnsAsFitted(table, inUse),
    rows,
    weights:
      weight?.kind === 'number'
        ? Float64Array.from(rows, (row) => Math.max(0, weight.values[row] || 0))
        : null,
  };
}
