/** The public tables, read as the product reads them. */
import { readFileSync } from 'node:fs';
import type { Training } from '@shared/model/training';
import { readSheet } from '@shared/reading/read-sheet';
import type { CategoryColumn } from '@shared/table/column';
import type { Sheet } from '@shared/table/sheet';
import { typeColumn } from '@shared/table/type-column';
import { dataFile } from './files';

const targets = {
  letter_recognition: 'lettr',
  dry_bean: 'Class',
  adult_train: 'income',
  banking77_train: 'category',
  banking77_test: 'category',
  xsid_de: 'intent',
  xsid_zh: 'intent',
  penguins: 'species',
  hsbdemo: 'prog',
  anes96: 'PID',
  candy: 'candy',
};
export type TableName = keyof typeof targets;

/** Every row, and every column but the target and IDs. */
export const publicTraining = async (name: TableName): Promise<Training> =>
  trainingIn(name, await readSheet({ name: `${name}.csv`, bytes: readFileSync(dataFile(`${name}.csv`)) }));

export function trainingIn(name: TableName, sheet: Sheet): Training {
  const target = typeColumn(targets[name], [sheet], { kind: 'category' }).column as CategoryColumn;
  const columns = sheet.columns
    .filter((column) => column.name !== target.name)
    .map((column) => typeColumn(column.name, [sheet], column.name === 'text' ? { kind: 'text' } : {}).column)
    .filter((column) => column.kind !== 'id');
  return {
    columns,
    classes: target.levels,
    rows: target.codes.map((_, row) => row),
    labels: target.codes,
    weights: null,
  };
}
