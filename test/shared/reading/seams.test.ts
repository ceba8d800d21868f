/** Where a text file is cut into lines, cells and parts, nothing may show. */
import { expect, it } from 'vitest';
import { readSheet } from '@shared/reading/read-sheet';
import { readPartAlone } from '@shared/reading/text/row-reader';
import { lines, namesOf, read, rowsOf, times } from './read';

it.each([false, true])('takes no half of a UTF-16 letter for a line end (big-endian: %s)', async (isBig) => {
  // One byte of each of these is 10 or 13.
  const rows = times(3000, (at) => [String(at), '上不上不上不上不上不']);
  const bytes = Buffer.from(
    `\ufeff${lines(
      'n\t上不',
      rows.map((row) => row.join('\t')),
    )}`,
    'utf16le',
  );
  expect(rowsOf(await read(isBig ? bytes.swap16() : bytes))).toEqual(rows);
});

it('drops the quotes of cells that stand after a comma and a space', async () => {
  const sheet = await read(lines('"name", "role"', '"Ada", "pilot"', '"Bo", "cook"'));
  expect([namesOf(sheet), ...rowsOf(sheet)]).toEqual([
    ['name', 'role'],
    ['Ada', 'pilot'],
    ['Bo', 'cook'],
  ]);
});

it('does not use a part that another thread began inside a quoted cell', async () => {
  const rows = times(40, (at) => [String(at), times(3000, (line) => `${line},looks like a row`).join('\n')]);
  const bytes = Buffer.from(
    lines(
      'n,note',
      times(30, (at) => `${at},short`),
      rows.map(([n, note]) => `${n},"${note}"`),
    ),
  );
  const startReaders = (plan) => {
    expect(plan.bounds.length).toBeGreaterThan(2);
    return { take: async (part: number) => readPartAlone(plan, part), stop() {} };
  };
  const sheet = await readSheet({ name: 'notes.csv', bytes }, {}, { startReaders });
  expect(sheet.rowNumbers).toHaveLength(70);
  expect(rowsOf(sheet).slice(30)).toEqual(rows);
});

it('says that a file may be cut off only if its short last row has no line end', async () => {
  const text = 'name,role,age\nAda,pilot,31\nBo,cook,45\nCy,pilot,28\nDi,cook';
  const notes = async (file: string) => (await read(file)).notes.map(({ message }) => message).join();
  expect(await notes(text)).toContain('cut off');
  expect(await notes(`${text}\n`)).not.toContain('cut off');
});
