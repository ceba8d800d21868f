/**
 * Shapes that shared/study has never heard of. Their table must be that of a sheet with the same features typed in as
 * columns, which outside-figures.test.ts holds to statsmodels.
 */
import { afterEach, expect, test, vi } from 'vitest';
import { walkThrough } from '@shared/explanation/walk/walk';
import { numberPlace } from '@shared/kernel/design-matrix';
import { createWorkspace } from '@shared/kernel/workspace';
import { softmax } from '@shared/model/probability';
import { lineName, lineSentence } from '@shared/study/print/lines';
import { countValues, oneHot, valuePlaces, writeValues } from '@shared/terms/one-hot';
import { madeUpTraining } from '../../../bench/frame/made-up';
import { csvOf, largestGap, students, tableOf } from './studies';

const added = vi.hoisted(() => ({ shape: null as any }));

vi.mock('@shared/terms/shapes', async (original) => {
  const { shapes, shapeOf, ...rest }: any = await original();
  return {
    ...rest,
    get shapes() {
      return added.shape ? [...shapes, added.shape] : shapes;
    },
    shapeOf: (term) => (term.shape === 'added' ? added.shape : shapeOf(term)),
  };
});

afterEach(() => (added.shape = null));

/** Functions of some columns' cells, by name. */
const denseShape = (columns: string[], features: Record<string, (...cells: any[]) => number>) => ({
  storage: 'dense',
  learn: ({ name }) => (name === columns[0] ? [{ shape: 'added', columns }] : []),
  size: () => Object.keys(features).length,
  phrase: () => `a curve in “${columns[0]}”`,
  featureName: (_, feature) => Object.keys(features)[feature],
  scaling: () => ({ centre: 3, spread: 7 }),
  write(_, { first }, { column, rows }, { numbers, numberCount }) {
    const cellsOf = (row) =>
      columns.map(column).map((own: any) => own.values?.[row] ?? own.levels[own.codes[row]]);
    for (const [feature, valueOf] of Object.values(features).entries())
      rows.forEach((row, at) => {
        numbers[numberPlace(numberCount, at, first + feature)] = (valueOf(...cellsOf(row)) - 3) / 7;
      });
  },
});

const BANDS = ['under 45', '45 to 60', 'over 60'];
const bandOf = (writing) => Number(writing >= 45) + Number(writing > 60);
const bandCells = ({ values }, rows) => ({
  codes: Int32Array.from(values, bandOf),
  indexes: rows,
  levels: BANDS,
});

const bands = {
  ...oneHot,
  learn: (column, _, { rows, weights }) =>
    column.name === 'writing'
      ? [{ shape: 'added', columns: ['writing'], ...countValues(bandCells(column, rows), weights) }]
      : [],
  phrase: () => 'the band of “writing”',
  write({ values }, place, { workspace, column, rows }, matrix) {
    writeValues(valuePlaces(workspace, values), bandCells(column('writing'), rows), place, matrix);
  },
};

const header = 'income,writing,commute,programme';
const complete = students.filter(([, , commute]) => commute !== '');
const CURVE = 'a curve in “writing”';

function withShape(shape, csv = csvOf(header, complete), target = 'programme') {
  added.shape = shape;
  return tableOf(csv, target).finally(() => (added.shape = null));
}

const withColumns = (names: string, cells: (row: any[]) => unknown[]) =>
  tableOf(
    csvOf(
      `${header},${names}`,
      complete.map((row) => [...row, ...cells(row)]),
    ),
    'programme',
  );

const figures = ({ coefficients, fit, modelTest }) => [
  coefficients.map(({ estimate, standardError }) => [estimate, standardError]),
  fit,
  modelTest,
];
const noted = (table, code) => table.notes.filter((note) => note.code === code).map(({ message }) => message);

/** From the printed estimates alone. `valueOf` gives a line's value in a row. */
function meanProbabilities(table, valueOf: (line, row) => number): number[] {
  const means = table.classes.map(() => 0);
  for (const row of complete) {
    const scores = table.classes.map((name) =>
      table.coefficients
        .filter((line) => line.class === name)
        .reduce((score, line) => score + line.estimate * (line.column ? valueOf(line, row) : 1), 0),
    );
    softmax(scores).forEach((probability, at) => (means[at] += probability / complete.length));
  }
  return means;
}

test('a dense shape gets a line for each feature, in its own units, and one test', async () => {
  const table = await withShape(denseShape(['writing'], { square: (x) => x ** 2, cube: (x) => x ** 3 }));
  const typed = await withColumns('square,cube', ([, writing]) => [writing ** 2, writing ** 3]);
  expect(largestGap(figures(table), figures(typed))).toBeLessThan(1e-6);

  const plain = await tableOf(csvOf(header, complete), 'programme');
  const { column, df, chiSquare } = table.tests[3];
  expect([column, df]).toEqual([CURVE, 4]);
  expect(chiSquare).toBeCloseTo(plain.fit!.deviance - typed.fit!.deviance, 7);
  const line = table.coefficients.at(-1)!;
  expect(lineName(table, line)).toBe(`${CURVE}: cube`);
  expect(lineSentence(table, line)).toContain(`Each extra unit of “cube” in ${CURVE} multiplies`);
  expect(noted(table, 'shared-column')[0]).toContain(`“writing” also enters through ${CURVE}`);
});

test('a codes shape gets a baseline, and its number no slope', async () => {
  const table = await withShape(bands);
  const typed = await withColumns('band', ([, writing]) => [`band ${'abc'[bandOf(writing)]}`]);
  expect(largestGap(figures(table), figures(typed))).toBeLessThan(1e-8);
  expect(table.tests[3].chiSquare).toBeCloseTo(typed.tests[3].chiSquare, 7);
  expect(lineName(table, table.coefficients.at(-1)!)).toBe('the band of “writing”: over 60 vs 45 to 60');
  expect(table.averageChanges.map(({ column }) => column)).toEqual(['income', 'income', 'commute']);
});

test('average changes count every term that reads the column', async () => {
  const product = (writing, income) => (income === 'high' ? writing : 0);
  const table = await withShape(denseShape(['writing', 'income'], { high: product }));
  const meansWith = (move: number, level?: string) =>
    meanProbabilities(table, (line, [own, written, commute]) => {
      const [income, writing] = [level ?? own, Number(written) + move];
      const values = { income: Number(income === line.level), writing, commute };
      return values[line.column] ?? product(writing, income);
    });
  const changesOf = (name) =>
    table.averageChanges.find((line) => (line.level ?? line.column) === name)!.changes;
  const gaps = (a, b, over = 1) => a.map((mean, at) => (mean - b[at]) / over);

  expect(largestGap(changesOf('high'), gaps(meansWith(0, 'high'), meansWith(0, 'middle')))).toBeLessThan(
    1e-8,
  );
  expect(largestGap(changesOf('writing'), gaps(meansWith(1e-3), meansWith(-1e-3), 2e-3))).toBeLessThan(1e-6);
});

test('a repeated or constant feature loses its line alone', async () => {
  const features = { line: (x) => 2 * x, flat: () => 5, square: (x) => x ** 2 };
  const table = await withShape(denseShape(['writing'], features));
  const typed = await withColumns('square', ([, writing]) => [writing ** 2]);
  expect(largestGap(figures(table), figures(typed))).toBeLessThan(1e-7);
  expect(noted(table, 'repeated-value')[0]).toContain(`In ${CURVE}, “line” and “flat” follow from “writing”`);
});

test('separation and refusals name the term', async () => {
  const scores = Array.from({ length: 40 }, (_, at) => 30.5 + at);
  const sheet = (labelOf) =>
    csvOf(
      'writing,result',
      scores.map((score, at) => [score, labelOf(score, at)]),
    );
  const inMiddle = sheet((score) => (Math.abs(score - 50) < 9 ? 'pass' : 'fail'));
  const curved = await withShape(
    denseShape(['writing'], { square: (x) => (x - 50) ** 2 }),
    inMiddle,
    'result',
  );
  expect(noted(curved, 'separation')[0]).toMatch(/^A curve in “writing” tells “pass” from “fail”/);

  const noneLow = sheet((score, at) => (score > 45 && at % 2 ? 'pass' : 'fail'));
  expect(noted(await withShape(bands, noneLow, 'result'), 'separation')).toEqual([
    'In the band of “writing”, no row with “under 45” is “pass”.',
  ]);

  const waves = Object.fromEntries(scores.map((score) => [score, (x) => Math.sin(x * score)]));
  await expect(withShape(denseShape(['writing'], waves), inMiddle, 'result')).rejects.toThrow(
    `${CURVE} (40 lines)`,
  );
});

test('How it works keeps to straight lines', () => {
  const training = madeUpTraining({ rows: 200, numbers: 2, categories: [], classes: 3 });
  const walk = () => walkThrough(createWorkspace(), { training, penalty: 1, categories: [], columns: [] });
  const plain = walk();
  added.shape = denseShape([training.columns[0].name], { wave: Math.sin });
  expect(walk()).toEqual(plain);
});
