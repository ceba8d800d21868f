import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { dateText } from '@shared/table/dates';
import { summarise } from '@shared/table/summary';
import { namesOf, read, typed } from './read';

const folder = 'test/fixtures/messy';
const expected: Record<string, any> = JSON.parse(readFileSync(`${folder}/expected.json`, 'utf8'));

it.each(Object.entries(expected))('reads %s', async (file, { rows, columns, note }) => {
  const sheet = await read(readFileSync(`${folder}/${file}`));
  expect(sheet.rowNumbers).toHaveLength(rows);
  for (const [name, { mean, levels, ...facts }] of Object.entries<any>(columns)) {
    const { column, levels: names } = typed(name, [sheet]);
    const summary: any = summarise(column);
    expect(
      column.kind === 'date'
        ? { ...summary, min: dateText(summary.min), max: dateText(summary.max) }
        : summary,
    ).toMatchObject(facts);
    if (mean !== undefined) expect(summary.mean).toBeCloseTo(mean, 9);
    if (levels)
      expect(Object.fromEntries(names.map((level, code) => [level, summary.counts[code]]))).toEqual(levels);
  }
  const notes = [...sheet.notes, ...namesOf(sheet).flatMap((name) => typed(name, [sheet]).notes)];
  if (note) expect(notes.map(({ message }) => message).join()).toContain(note);
});
