import { expect, it } from 'vitest';
import { readPreview } from '@engine/reading/read-preview';
import { namesOf, rowsOf } from '../../shared/reading/read';

const fileOf = (rows: number) => ({
  name: 'a.csv',
  bytes: Buffer.from(`Title\n\nn;text\n${'1,5;"two\nlines"\n'.repeat(rows)}`),
});

it('gives whole first rows of a large file', async () => {
  const sheet = (await readPreview(fileOf(600_000)))!;
  expect(namesOf(sheet)).toEqual(['n', 'text']);
  expect(sheet.rowNumbers.length).toBeLessThan(10_000);
  expect(new Set(rowsOf(sheet).map(String))).toEqual(new Set(['1,5,two\nlines']));
});

it('gives nothing for a small one', async () => expect(await readPreview(fileOf(100))).toBeNull());
