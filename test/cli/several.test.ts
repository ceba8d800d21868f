import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { callsCsv, faultNames, madeUpCalls } from '../fixtures/made-up-faults';
import { pigeonhole, pigeonholeJson, pigeonholeProblem, scratchFolder } from './run';

const later = madeUpCalls(4000, 2);

function files(calls = madeUpCalls(1500, 1)) {
  const folder = scratchFolder();
  const write = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
  const project = join(folder, 'calls.pigeonhole');
  const fit = ['fit', write('calls.csv', callsCsv(calls)), '--target', 'faults', '--several', ';'];
  return { write, project, fit };
}

test('fills in sets as often rightly as it promises, and totals each category', () => {
  const { write, project, fit } = files();
  const { classes, models, terms } = pigeonholeJson(...fit, '--save', project);
  expect(classes).toEqual([...faultNames, 'None of these']);
  expect(Object.keys(models)).toEqual(['oneVsRest']);
  expect(terms).toContainEqual({ columns: ['age'], shape: 'curve' });

  const next = write('next.csv', callsCsv(later, false));
  const { predictions, totals } = pigeonholeJson('predict', project, next, '--fill-in', '90');
  const shareRight = (rows) =>
    rows.filter(({ row, predicted }) => predicted === later[row - 2].faults.join('; ')).length / rows.length;
  const filled = predictions.filter(({ decidedBy }) => decidedBy === 'model');
  expect(Math.abs(shareRight(predictions) - models.oneVsRest.heldOut.accuracy)).toBeLessThan(0.04);
  expect(filled.length).toBeGreaterThan(1000);
  expect(shareRight(filled)).toBeGreaterThan(0.88);
  expect(filled.every(({ finalCategory, predicted }) => finalCategory === predicted)).toBe(true);
  for (const { name, low, high } of totals.categories) {
    const truth = later.filter(({ faults }) => faults.includes(name)).length;
    expect([low < truth, truth < high, high - low < 300], name).toEqual([true, true, true]);
  }
});

test('the tallies of a test file are those of its exported answers', () => {
  const { write, project, fit } = files();
  const next = write('next.csv', callsCsv(later));
  const { heldOut } = pigeonholeJson(...fit, '--test', next, '--save', project).models.oneVsRest;
  const given = pigeonholeJson('predict', project, next).predictions.map(({ predicted }) =>
    predicted.split('; '),
  );
  const tallies = faultNames.map((name) => {
    const rows = (has, isGiven) =>
      later.filter(
        ({ faults }, row) => faults.includes(name) === has && given[row].includes(name) === isGiven,
      ).length;
    return { found: rows(true, true), missed: rows(true, false), falseAlarms: rows(false, true) };
  });
  expect(heldOut.categories.slice(0, 3)).toMatchObject(tallies);
  const [found, wrong] = [(own) => own.found, (own) => own.missed + own.falseAlarms].map((figure) =>
    tallies.reduce((total, own) => total + figure(own), 0),
  );
  expect(heldOut.microF1).toBeCloseTo((2 * found) / (2 * found + wrong), 12);
});

test('a column for each category holds what the joined cell does', () => {
  const { write, project, fit } = files(madeUpCalls(300, 1));
  pigeonholeJson(...fit, '--save', project);
  const next = write('next.csv', callsCsv(later.slice(0, 50), false));
  const exported = (...options) =>
    Papa.parse(pigeonhole('predict', project, next, ...options).stdout, {
      header: true,
      skipEmptyLines: true,
    }).data;
  const ticked = exported('--column-for-each').map(
    (row) =>
      faultNames.filter((name) => row[`final category: ${name}`] === '1').join('; ') || 'None of these',
  );
  expect(ticked).toEqual(exported().map((row) => row['final category']));
  expect(ticked.some((cell) => cell.includes(';'))).toBe(true);
});

test('shuffled labels do not beat guessing', () => {
  const others = madeUpCalls(600, 4);
  const { fit } = files(madeUpCalls(600, 3).map((call, row) => ({ ...call, faults: others[row].faults })));
  expect(pigeonholeJson(...fit).comparison.beatsGuessing).toBe(false);
});

test('two categories that always leave one of them are still learned apart', () => {
  const calls = madeUpCalls(600, 5)
    .map((call) => ({
      ...call,
      faults: call.faults.filter((name) => name === 'Billing' || name === 'Speed'),
    }))
    .filter(({ faults }) => faults.length > 0);
  const { models } = pigeonholeJson(...files(calls).fit);
  expect(models.oneVsRest).toMatchObject({ converged: true });
  expect(models.oneVsRest.heldOut.microF1).toBeGreaterThan(0.9);
});

test('says why multinomial will not do, and takes a cell for one category unless asked', () => {
  const { fit } = files(madeUpCalls(200, 1));
  expect(pigeonholeProblem(...fit, '--method', 'multinomial')).toMatch(/one-vs-rest is the right method/);
  const { stdout, stderr } = pigeonhole(...fit.slice(0, -2));
  expect(stdout).toContain('Multinomial');
  expect(stderr).toContain('--several ";"');
});
