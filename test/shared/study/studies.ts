import { readFileSync } from 'node:fs';
import { defaultChoices } from '@shared/project/schemas/table-choices';
import { statisticalTable } from '@shared/study/statistical-table';
import { createWorkspace } from '@shared/kernel/workspace';
import { readSheet } from '@shared/reading/read-sheet';
import { typeColumn } from '@shared/table/type-column';

const workspace = createWorkspace();

/** The statistical table of a CSV text. `kinds` overrules the guessed kinds; the other options are the table's choices. */
export async function tableOf(csv: string, target: string, options: any = {}) {
  const {
    features,
    kinds = Object.create(null),
    weight,
    weighting = weight ? 'counts' : 'none',
    ...choices
  } = options;
  const sheet = await readSheet({ name: 'study.csv', bytes: new TextEncoder().encode(csv) });
  const column = (name: string, kind = kinds[name]): any =>
    typeColumn(name, [sheet], { kind, order: options.orders?.[name] }).column;
  const { codes, levels } = column(target, 'category');
  const rows = codes.map((_, row) => row).filter((row) => codes[row] >= 0);
  const names =
    features ?? sheet.columns.map(({ name }) => name).filter((name) => name !== target && name !== weight);
  const weights = weight && column(weight, 'number').values;
  const training = {
    columns: names.map((name) => column(name)),
    classes: levels,
    rows,
    labels: rows.map((row) => codes[row]),
    weights: weight ? Float64Array.from(rows, (row) => weights[row]) : null,
  };
  return statisticalTable(workspace, {
    target,
    training,
    weighting,
    choices: { ...defaultChoices, ...choices },
  });
}

export const csvOf = (header: string, rows: unknown[][]) =>
  [header, ...rows.map((row) => row.join(','))].join('\n');

/** The largest relative gap between the numbers of `wanted` and those in the same places of `found`. */
export function largestGap(found: any, wanted: any): number {
  if (typeof wanted === 'number') return found === wanted ? 0 : Math.abs(found / wanted - 1);
  if (wanted === null || typeof wanted !== 'object') return found === wanted ? 0 : Infinity;
  if (Array.isArray(wanted) && found?.length !== wanted.length) return Infinity;
  return Math.max(0, ...Object.keys(wanted).map((key) => largestGap(found?.[key], wanted[key])));
}

/** Lines in one order, whatever order the table has them in. */
export const sorted = (lines: any[]) => {
  const key = (line) => JSON.stringify([line.class, line.column, line.level]);
  return [...lines].sort((a, b) => key(a).localeCompare(key(b)));
};

/** Made-up rows of income, writing, commute and programme. */
export const students = readFileSync('test/fixtures/inference/students.csv', 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split(','));
