import { readFileSync } from 'node:fs';
import { defaultChoices } from '@shared/project/schemas/table-choices';
import { wholeStudy } from '@shared/study/whole-study';
import { createWorkspace } from '@shared/kernel/workspace';
import { readSheet } from '@shared/reading/read-sheet';
import { typeColumn } from '@shared/table/type-column';
import { studyInputOf } from '../../../bench/frame/study-input';

const workspace = createWorkspace();

/** The study of a CSV text. `kinds` overrules the guessed kinds, and `order` the target's. The rest are its plan and choices. */
export async function tableOf(csv: string, target: string, options: any = {}) {
  const {
    features,
    kinds = Object.create(null),
    weight,
    weighting = weight ? 'counts' : 'none',
    blocks,
    interactions = [],
    curves = [],
    ordered = false,
    order,
    group,
    ...choices
  } = options;
  const sheet = await readSheet({ name: 'study.csv', bytes: new TextEncoder().encode(csv) });
  const column = (name: string, kind = kinds[name]): any =>
    typeColumn(name, [sheet], { kind, order: options.orders?.[name] }).column;
  const { codes, levels } = column(target, 'category');
  const rows = codes.map((_, row) => row).filter((row) => codes[row] >= 0);
  const names =
    blocks?.flat() ??
    features ??
    sheet.columns.map(({ name }) => name).filter((name) => ![target, weight, group].includes(name));
  const classes = order ?? levels;
  const weights = weight && column(weight, 'number').values;
  const training = {
    columns: names.map((name) => column(name)),
    classes,
    rows,
    labels: rows.map((row) => classes.indexOf(levels[codes[row]])),
    weights: weight ? Float64Array.from(rows, (row) => weights[row]) : null,
  };
  const plan = {
    blocks: blocks ?? [names],
    interactions,
    curves,
    ordered,
    weighting,
    weight: weight ?? null,
  };
  return wholeStudy(
    workspace,
    studyInputOf(training, {
      ...plan,
      target,
      group: group ? column(group, 'category') : null,
      choices: { ...defaultChoices, ...choices },
    }),
  );
}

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

/** A table, or the figures wanted of one, with each list of lines in that order. */
export const inOneOrder = (table) => ({
  ...table,
  coefficients: sorted(table.coefficients),
  ...(table.averageChanges && { averageChanges: sorted(table.averageChanges) }),
});

/** Made-up rows of income, writing, commute and programme. */
export const students = readFileSync('test/fixtures/inference/students.csv', 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split(','));

export { csvOf } from '../../fixtures/lists';
