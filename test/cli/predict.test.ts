import { copyFileSync, linkSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { bankCsv, bankRows } from '../fixtures/made-up-bank';
import { pigeonhole, pigeonholeJson, pigeonholeProblem, scratchFolder } from './run';

const { multinomial } = JSON.parse(readFileSync('test/fixtures/made-up-post.json', 'utf8'));

function saved() {
  const folder = scratchFolder();
  const at = (name) => join(folder, name);
  copyFileSync('test/fixtures/made-up-post.csv', at('post.csv'));
  pigeonholeJson(
    'fit',
    at('post.csv'),
    '--target',
    'service',
    '--plain',
    '--penalty',
    '1',
    '--save',
    at('post.pigeonhole'),
  );
  writeFileSync(at('next.csv'), 'ref,wrapping,length,a=b\n=1+1,card,60.0,3.76\n');
  return { at, project: at('post.pigeonhole') };
}

test('prints the rows and their predictions as CSV, and the rest on standard error', () => {
  const { project } = saved();
  const { stdout, stderr } = pigeonhole('predict', project, '--method', 'multinomial');
  expect(stdout.split('\r\n')[0]).toBe(
    'weight,length,wrapping,service,final category,decided by,predicted,confidence,probability: letter,probability: pallet,probability: parcel,notes',
  );
  const { data } = Papa.parse(stdout, { header: true, skipEmptyLines: true });
  expect(data.map((row) => Number(row['probability: letter']))).toEqual(
    multinomial.map(([share]) => expect.closeTo(share, 5)),
  );
  expect(stderr).toContain('83 rows: 78 labelled, 5 filled in');

  const { predictions, model, totals } = pigeonholeJson(
    'predict',
    project,
    '--method',
    'one-vs-rest',
    '--fill-in',
    '99.9',
  );
  expect([model.method, totals.needsChecking, predictions.length]).toEqual(['oneVsRest', 5, 83]);
  expect(predictions[0]).toMatchObject({ row: 2, finalCategory: 'parcel', decidedBy: 'person' });
  expect(predictions[0].confidence).not.toBeCloseTo(multinomial[0][2], 3);
});

test('names a missing column, and takes its new name', () => {
  const { at, project } = saved();
  const scoring = ['predict', project, at('next.csv'), '--method', 'multinomial'];
  expect(pigeonholeProblem(...scoring)).toMatch(/no column called “weight”.*“a=b”.*--column "weight=/);
  expect(pigeonholeProblem(...scoring, '--column', 'weight=kg')).toMatch(/no column “kg”/);
  pigeonhole(
    ...scoring,
    '--column',
    'weight=a=b',
    '--semicolons',
    '--decimal-comma',
    '--no-probabilities',
    '--out',
    at('out.csv'),
  );
  expect(readFileSync(at('out.csv'), 'utf8')).toMatch(
    /^\ufeffref;.*confidence;notes\r\n'=1\+1;card;60,0;3,76;parcel;model;parcel;0,95001\d+;\r\n$/,
  );
});

test('--out replaces neither the project nor a spreadsheet that it reads or began as', () => {
  const { at, project } = saved();
  linkSync(project, at('project.csv'));
  linkSync(at('next.csv'), at('link.csv'));
  for (const name of ['post.pigeonhole', 'project.csv', 'post.csv', 'link.csv']) {
    const before = readFileSync(at(name));
    expect(
      pigeonholeProblem('predict', project, at('next.csv'), '--column', 'weight=', '--out', at(name)),
    ).toMatch(/name/);
    expect(readFileSync(at(name))).toEqual(before);
  }
});

test('a spreadsheet in place of the project, or the reverse, is refused', () => {
  const { at, project } = saved();
  expect(pigeonholeProblem('predict', at('post.csv'))).toMatch(/not a project.*--save/);
  expect(pigeonholeProblem('predict', project, project)).toMatch(/is a project/);
});

test('stops at a column in a doubtful unit, and names the options that settle it', () => {
  const folder = scratchFolder();
  const [project, later] = ['weights.pigeonhole', 'later.csv'].map((name) => join(folder, name));
  pigeonholeJson('fit', 'test/fixtures/cells/some-units.csv', '--target', 'y', '--save', project);
  writeFileSync(later, 'weight,g\n60 stone,a\n120 stone,b\n');
  for (const command of ['predict', 'add'])
    expect(pigeonholeProblem(command, project, later)).toMatch(
      /“weight” in stone.*--column "weight=weight"/s,
    );
  expect(pigeonhole('predict', project, later, '--column', 'weight=weight').stdout).toMatch(/60 stone,a,s,/);
});

test('fit names the combination that matters, and --reasons gives it for the rows that it moves', () => {
  const folder = scratchFolder();
  const [sheet, project] = [join(folder, 'bank.csv'), join(folder, 'bank.pigeonhole')];
  const rows = bankRows(2500, 3);
  writeFileSync(sheet, bankCsv(rows));
  const { terms } = pigeonholeJson('fit', sheet, '--target', 'left', '--save', project);
  expect(terms.filter(({ shape }) => shape === 'combination')).toEqual([
    { columns: ['age', 'active'], shape: 'combination' },
  ]);

  const row = rows.findIndex(({ age, active, products }) => age === 55 && active === 'no' && products < 4);
  const { data } = Papa.parse(pigeonhole('predict', project, '--reasons').stdout, { header: true });
  expect(data[row]).toMatchObject({ predicted: 'yes', 'reason 1': 'age 55, with active = no' });
  expect(pigeonholeJson('predict', project, '--reasons').predictions[row].reasons[0]).toBe(
    'age 55, with active = no',
  );
});
