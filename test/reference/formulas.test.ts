/** The results that the unit tests expect of formulas are a spreadsheet program's. */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { scratchFolder } from '../scratch-folder';
import { asInExcel } from '../shared/formula/cases';

/** As its CSV has them. */
const truths: Record<string, string> = { TRUE: '1', FALSE: '0' };

test('LibreOffice gives the same', { timeout: 180_000 }, () => {
  const folder = scratchFolder();
  const rows = asInExcel.map(([formula]) => [
    `=${formula.replace(/"[^"]*"|,/g, (piece) => (piece === ',' ? ';' : piece))}`,
  ]);
  writeFileSync(join(folder, 'formulas.csv'), Papa.unparse(rows));
  const csv = 'Text - txt - csv (StarCalc):44,34,76,1,,1033';
  execFileSync('soffice', [
    `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`,
    ...['--headless', `--infilter=${csv}`, '--convert-to', `csv:${csv}`],
    ...['--outdir', join(folder, 'out'), join(folder, 'formulas.csv')],
  ]);
  const { data } = Papa.parse<string[]>(readFileSync(join(folder, 'out/formulas.csv'), 'utf8'), {
    delimiter: ',',
  });
  const results = asInExcel.map(([formula], at) => [formula, data[at][0].replace(/^(?:#|Err:).*/, '#')]);
  expect(results).toEqual(asInExcel.map(([formula, result]) => [formula, truths[result] ?? result]));
});
