/** The rows and columns that Explain needs from the project. */
import type { Fit } from '../project/schemas/fit';
import { requireTwoCategories, type Sample, usedRows } from '../sample/sample';
import { Problem } from '../problem';
import { Table } from '../project/table';
import type { Column, InputColumn } from '../table/column';

export const inputsAmong = (columns: Column[]): InputColumn[] =>
  columns.filter((column): column is InputColumn => column.kind !== 'id');

export type ExplainedRows = Pick<Sample, 'training' | 'weighting' | 'splitsCounts' | 'group'>;

/** The sheet as it is now, with a fit's target, columns, weights and groups. */
export function sampleFor(table: Table, { target, features, settings }: Fit): ExplainedRows {
  const aimed = table.project.target === target ? table : new Table({ ...table.project, target }, table);
  const used = usedRows(aimed, settings);
  requireTwoCategories(used);
  const { classes, rows, labels, weights, weighting } = used;
  const columns = inputsAmong(features.map((name) => table.column(name)));
  if (columns.length === 0)
    throw new Problem(
      'no-usable-column',
      'The model’s columns have since been marked as IDs. Tick other columns and fit again.',
    );
  const group = settings.group === null ? null : table.categories(settings.group);
  return {
    training: { columns, classes, rows, labels, weights },
    weighting,
    splitsCounts: settings.countWeights,
    group,
  };
}
