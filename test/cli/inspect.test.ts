import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { lines, times } from '../shared/reading/read';
import { pigeonhole, pigeonholeJson, pigeonholeProblem, scratchFolder } from './run';

function fileWith(content: string | Uint8Array) {
  const path = join(scratchFolder(), 'crew.csv');
  writeFileSync(path, content);
  return path;
}

const crew = lines('mass;role;joined', '1,5;pilot;31.01.2025', 'NA;__proto__;02.03.2025', '2,5;pilot;');

it('reports each column as JSON', () => {
  expect(pigeonholeJson('inspect', fileWith(crew))).toMatchObject({
    rows: 3,
    columns: [
      { name: 'mass', kind: 'number', missing: 1, min: 1.5, max: 2.5, mean: 2 },
      { name: 'role', kind: 'category', missing: 0, levels: { pilot: 2, ['__proto__']: 1 } },
      { name: 'joined', kind: 'date', missing: 1, min: '2025-01-31', max: '2025-03-02' },
    ],
    reading: { separator: ';', decimalMark: ',', headerRow: 1 },
    notes: [],
  });
});

it('prints a table, with notes on standard error', () => {
  const { stdout, stderr } = pigeonhole('inspect', 'test/fixtures/messy/one-typo.csv');
  expect(stdout).toMatch(/height +number +1 +151 to 199/);
  expect(stderr).toContain('Row 2 of “height” says “about 170”');
});

it('takes a kind, and refuses an unknown column', () => {
  const file = fileWith(crew);
  expect(pigeonholeJson('inspect', file, '--as', 'role=id').columns[1]).toMatchObject({
    kind: 'id',
    distinct: 2,
  });
  expect(pigeonholeProblem('inspect', file, '--as', 'rank=id')).toContain('no column called “rank”');
});

const large = () =>
  times(
    400_000,
    (at) => `${at},${at % 1000 ? '"two\nlines"' : 'rare'},${(at / 8).toFixed(3)},${'a filler '.repeat(8)}\n`,
  ).join('');

it('reads a large file on all cores as it would on one', () => {
  const { rows, columns, reading } = pigeonholeJson(
    'inspect',
    fileWith(`n,kind,eighth,filler\n${large()}\nSource: a test\n`),
  );
  expect([rows, reading.setAside[0].row]).toEqual([400_000, 400_003]);
  expect(columns).toMatchObject([
    { min: 0, max: 399_999, mean: 199_999.5, missing: 0 },
    { levels: { 'two\nlines': 399_600, rare: 400 } },
    { mean: 199_999.5 / 8 },
    { missing: 0 },
  ]);
});

it('names the true row of a problem that another thread met', () => {
  const file = fileWith(`n,kind,eighth,filler\n${large()}1,${'x'.repeat(1_000_001)},2,3\n`);
  expect(pigeonholeProblem('inspect', file)).toContain('in row 400002');
});

it('takes a code for a number when told to', () => {
  const age = (...options: string[]) =>
    pigeonholeJson('inspect', 'test/fixtures/cells/code-999.csv', ...options).columns[0];
  expect([age(), age('--keep-codes', 'age')]).toMatchObject([
    { missing: 33, max: 80 },
    { missing: 0, max: 999 },
  ]);
});
