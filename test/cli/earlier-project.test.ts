import { copyFileSync } from 'node:fs';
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
