/** A workbook that was shared out, as LibreOffice opens it and saves it again in each format. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { csv, edited, projectOf } from '../engine/incoming/project-under-test';

const categories = ['=1+1', '01', 'Zoë, "née"', 'Billing'];
const notes = ['=2+2', 'two\nlines of a long complaint', '日本語のメッセージ', 'thanks for all of the help'];

test(
  'LibreOffice keeps the drop-down, runs no formula, and sends the rows back',
  { timeout: 240_000 },
  async () => {
    const rows = Array.from({ length: 40 }, (_, row) => [
      notes[row % 4],
      0.5 + (row % 5),
      `2024-03-1${row % 2}`,
    ]);
    const app = await projectOf(csv('note,amount,day', rows));
    await app.ask('label.newColumn', { name: 'topic', categories });
    await app.ask('people.shareOut', { people: ['Ann'], rows: 30, overlap: 10 });
    await app.ask('people.writeWorkbook', { person: 'Ann', file: app.fileAt('ann.xlsx') });
    function savedAs(format: string) {
      const profile = `-env:UserInstallation=${pathToFileURL(join(app.folder, 'profile'))}`;
      const convert = [
        '--convert-to',
        format,
        '--outdir',
        join(app.folder, 'opened'),
        join(app.folder, 'ann.xlsx'),
      ];
      execFileSync('soffice', [profile, '--headless', ...convert], { stdio: 'pipe' });
      return readFileSync(join(app.folder, 'opened', `ann.${format.split(':')[0]}`));
    }

    const [toLabel, listing] = (await readXlsx(savedAs('xlsx'))).sheets;
    expect(toLabel.dataValidations).toMatchObject([
      { type: 'list', range: 'A2:A41', formula1: 'Categories!$A$2:$A$5' },
    ]);
    expect(listing.rows.slice(1).map(([name]) => name)).toEqual(categories);
    expect(
      [toLabel, listing].flatMap(({ cells }) =>
        [...(cells?.values() ?? [])].flatMap(({ formula }) => formula ?? []),
      ),
    ).toEqual([]);

    const back = edited(savedAs('csv:Text - txt - csv (StarCalc):44,34,76'), (lines) =>
      lines.forEach((line) => (line.topic = categories[notes.indexOf(line.note)])),
    );
    expect(await app.bring(back)).toMatchObject({ by: 'Ann', labels: { new: 40 } });
    expect(app.labels()).toEqual(rows.map((_, row) => categories[row % 4]));
  },
);
