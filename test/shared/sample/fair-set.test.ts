import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newLabelColumn } from '@shared/labelling/category-edits';
import { fairRows, randomOrder } from '@shared/sample/fair-set';
import { giveLabels, markRows } from '@shared/labelling/give';
import { applyChanges, setEntries, setValue } from '@shared/project/change';
import { newProject } from '@shared/project/project';
import { Table } from '@shared/project/table';
import { readSheet } from '@shared/reading/read-sheet';

function sheetOf(name: string, rows: number, labelled: (row: number) => boolean) {
  const lines = Array.from(
    { length: rows },
    (_, row) => `${row * 0.37},${labelled(row) ? ['cat', 'dog'][row % 2] : ''}`,
  );
  return readSheet({ name, bytes: new TextEncoder().encode(['size,kind', ...lines].join('\n')) });
}

const edited = (table: Table, { changes }) => new Table(applyChanges(table.project, changes).project, table);
const tableOf = async (rows: number, labelled: (row: number) => boolean = () => false) =>
  edited(new Table(newProject(await sheetOf('first.csv', rows, labelled))), {
    changes: [setValue('target', 'kind')],
  });
const label = (table: Table, rows: Iterable<number>, origin, category = 'cat') =>
  edited(
    table,
    giveLabels(
      table,
      Array.from(rows, (row) => [row, category]),
      origin,
    ),
  );
const flagged = (table: Table) =>
  [...(fairRows(table).flags ?? []).keys()].filter((row) => fairRows(table).flags![row]);
const sorted = (rows: Iterable<number>) => [...rows].sort((a, b) => a - b);

test('a fully or nearly fully labelled sheet is judged on all its rows', async () => {
  expect(fairRows(await tableOf(300, () => true))).toMatchObject({
    flags: null,
    standing: 'whole',
    caveat: null,
  });
  for (const gaps of [20, 40, 60])
    expect(fairRows(await tableOf(600, (row) => row % gaps > 0)).flags).toBeNull();
});

test('the top of a sheet is no fair sample', async () => {
  expect(fairRows(await tableOf(1000, (row) => row < 500))).toMatchObject({
    flags: null,
    standing: 'too-small',
  });
});

test('the fair set is the labelled start of the order, whatever else is labelled or corrected', async () => {
  const empty = await tableOf(300);
  const order = randomOrder(empty);
  fc.assert(
    fc.property(
      fc.integer({ min: 30, max: 80 }),
      fc.uniqueArray(fc.nat(299), { maxLength: 80 }),
      (size, picked) => {
        const checked = label(empty, order.slice(0, size), 'random');
        const table = label(
          checked,
          picked.filter((row) => row !== order[size]),
          'corrected',
          'dog',
        );
        expect(flagged(table)).toEqual(sorted(order.slice(0, size)));
      },
    ),
    { seed: 1, numRuns: 15 },
  );
});

test('skipped rows are passed over and counted, and accepted suggestions wait to be checked', async () => {
  let table = await tableOf(300);
  const order = [...randomOrder(table)];
  table = label(table, order.slice(2, 42), 'random');
  table = edited(table, markRows(table, order.slice(0, 2), 'skipped'));
  table = label(table, order.slice(42), 'accepted');
  expect(fairRows(table)).toMatchObject({ standing: 'fair', size: 40, skipped: 2 });
});

test('a later file falls evenly into the order, and joins the fair set as the check catches up', async () => {
  let table = await tableOf(1000);
  const before = [...randomOrder(table)];
  table = label(table, before.slice(0, 100), 'random');
  table = edited(table, {
    changes: [setEntries('sheets', [[1, await sheetOf('later.csv', 1000, () => false)]])],
  });
  const after = [...randomOrder(table)];
  expect(after.filter((row) => row < 1000)).toEqual(before);
  expect(Math.abs(after.slice(0, 400).filter((row) => row >= 1000).length - 200)).toBeLessThan(30);
  expect(fairRows(table)).toMatchObject({
    standing: 'earlier-files',
    size: 100,
    caveat: expect.stringContaining('later.csv'),
  });

  const start = after.slice(0, after.indexOf(before[100]));
  expect(flagged(label(table, start, 'random'))).toEqual(sorted(start));
});

test('a new column has no fair set, and cannot take a name that is in use', async () => {
  const table = await tableOf(50);
  expect(fairRows(edited(table, newLabelColumn(table, 'mine', [])))).toMatchObject({
    standing: 'too-small',
    size: 0,
  });
  expect(() => newLabelColumn(table, ' Size', [])).toThrow(/already has a column/);
});
