import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { pigeonhole, scratchFolder } from './run';

test('a project of format version 1 answers as it did in the release that saved it, with its fit up to date', () => {
  const project = join(scratchFolder(), 'tickets.pigeonhole');
  copyFileSync('test/fixtures/version-1.pigeonhole', project);
  const { stdout, stderr } = pigeonhole('predict', project);
  const { data } = Papa.parse<Record<string, string>>(stdout, { header: true });
  expect(data.slice(0, 3).map(({ predicted, confidence }) => `${predicted} ${confidence}`)).toEqual([
    'billing 0.97850914',
    'delivery 0.96926329',
    'returns 0.98793979',
  ]);
  expect(stderr).toContain('84 rows: 74 labelled, 10 filled in, 0 to check; 4 with a note.');
  expect(stderr).not.toMatch(/out of date|changed/);
});

/** The answers were exported by release 0.2.0, and from version 3 on by the release that saved the project. */
test.each(['1', '2', '3', '3-terms'])(
  'every row of format version %s keeps its label and probabilities',
  (version) => {
    const project = join(scratchFolder(), 'tickets.pigeonhole');
    copyFileSync(`test/fixtures/version-${version}.pigeonhole`, project);
    const rowsOf = (csv: string) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
    const expected = rowsOf(readFileSync(`test/fixtures/version-${version}-answers.csv`, 'utf8'));
    expect(expected).toHaveLength(84);
    expect(rowsOf(pigeonhole('predict', project).stdout).slice(0, 84)).toMatchObject(expected);
  },
);
