import { expect, it } from 'vitest';
import { readPreview } from '@engine/reading/read-preview';

const fileOf = (rows: number) => ({
  name: 'a.csv',
  bytes: Buffer.from(`Title\n\nn;text\n${'1,5;"two\nlines"\n'.repeat(rows)}`),
});

it('gives whole first rows of a large file', async () => {
  const { columns, rows } = (await readPreview(fileOf(600_000)))!;
  expect(columns).toEqual(['n', 'text']);
  expect(rows[0].number).toBe(4);
  expect(new Set(rows.map(({ cells }) => String(cells)))).toEqual(new Set(['1,5,two\nlines']));
});

it('gives nothing for a small one', async () => expect(await readPreview(fileOf(100))).toBeNull());
