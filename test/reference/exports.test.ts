/** LibreOffice opens each export, with formulas allowed to run, and saves it in a form that shows every cell's type. */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readXlsx } from 'hucre/xlsx';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { plainCsv } from '@shared/export/format';
import { openCsv } from '../engine/engine-under-test';

const TEXTS = [
  '=1+1',
  '+1+1',
  '-1+1',
  '@SUM(1,1)',
  ' =1+1',
  'Zoë; "née", 日本',
  'a\n=1+1',
  '=HYPERLINK("x","y")',
];
const sheet = Array.from({ length: 24 }, (_, row) => ({
  '=2+2': TEXTS[row % TEXTS.length],
  change: row - 3.5,
  kind: row % 6 === 0 ? '' : row < 12 ? '=3+3' : 'café',
}));

/** Separator, quote, UTF-8, first line, language, special numbers, and last "evaluate formulas". */
const csvFilter = (separator: string, language: number) =>
  `--infilter=CSV:${separator.charCodeAt(0)},34,76,1,,${language},false,true,false,false,false,0,true`;

async function inLibreOffice(folder: string, path: string, filter: string[]) {
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  execFileSync(
    'soffice',
    [profile, '--headless', ...filter, '--convert-to', 'xlsx', '--outdir', join(folder, 'opened'), path],
    { stdio: 'pipe' },
  );
  const opened = join(folder, 'opened', basename(path).replace(/csv$/, 'xlsx'));
  const [{ rows, cells }] = (await readXlsx(readFileSync(opened))).sheets;
  return { rows, formulas: [...(cells?.values() ?? [])].flatMap(({ formula }) => formula ?? []) };
}

test('the check can fail: a sheet as it came does run its formulas', { timeout: 180_000 }, async () => {
  const { folder } = await openCsv('a,b\n1,2\n');
  writeFileSync(join(folder, 'raw.csv'), Papa.unparse(sheet));
  const { rows, formulas } = await inLibreOffice(folder, join(folder, 'raw.csv'), [csvFilter(',', 1033)]);
  expect([rows[0][0], formulas[0]]).toEqual([4, '2+2']);
});

test.each([
  ['CSV', plainCsv, [csvFilter(',', 1033)]],
  ['CSV for German Excel', { type: 'csv', separator: ';', decimalMark: ',' }, [csvFilter(';', 1031)]],
  ['xlsx', { type: 'xlsx' }, []],
])('%s has the right values and runs no formula', { timeout: 180_000 }, async (_, format, filter) => {
  const app = await openCsv(Papa.unparse(sheet));
  await app.ask('project.setTarget', { column: 'kind' });
  await app.ask('compare.fit');
  const name = `out.${format.type}`;
  await app.ask('predict.export', { of: 'sheet', file: app.fileAt(name), format, probabilities: true });
  const shown = await app.ask('predict.rows', { of: 'sheet', show: 'all', category: null, start: 0 });

  const { rows, formulas } = await inLibreOffice(app.folder, join(app.folder, name), filter);
  const asText = (text: string) => (format.type === 'csv' && /^ ?[-+=@]/.test(text) ? `'${text}` : text);
  expect(formulas).toEqual([]);
  expect(rows[0].slice(0, 4)).toEqual([asText('=2+2'), 'change', 'kind', 'final category']);
  expect(rows.slice(1).map((row) => row.slice(0, 7))).toEqual(
    sheet.map(({ '=2+2': text, change, kind }, row) => {
      const { predicted, confidence } = shown.rows[row];
      const added = [
        asText(kind || predicted),
        kind ? 'person' : 'model',
        asText(predicted),
        expect.closeTo(confidence, 7),
      ];
      return [asText(text), change, asText(kind) || null, ...added];
    }),
  );
});
