import { readFileSync } from 'node:fs';
import { fitSchema } from '@shared/project/schemas/fit';
import { verdictCode } from '@shared/evaluation/verdict';
import { methods as allMethods } from '@shared/model/model';
import { addFit } from '@shared/fits/edits';
import { modelInUse } from '@shared/fits/in-use';
import { fairRows, randomOrder } from '@shared/sample/fair-set';
import { seededRandom } from '@shared/random/random';
import { describe, expect, it } from 'vitest';
import { csvOf, times } from '../fixtures/lists';
import { openCsv } from './engine-under-test';

const roles = ['commander', 'medic', 'pilot'];
const sum = (matrix: number[][]) => matrix.flat().reduce((a, b) => a + b);

/** Height tells the role about three times in four. */
function crew(rows: number, seed = 1) {
  const random = seededRandom(seed);
  return times(rows, (at) => [
    (160 + 10 * (at % 3) + 16 * random()).toFixed(2),
    Math.floor(10 * random()),
    roles[at % 3],
  ]);
}

async function ready(text: string, target: string, settings = {}) {
  const app = await openCsv(text);
  await app.ask('project.setTarget', { column: target });
  await app.ask('compare.changeSettings', { penalty: 1, ...settings });
  const fit = async () => app.ask('compare.result', { fit: await app.ask('compare.fit'), allRows: false });
  const changes = async () =>
    (await app.ask('compare.fits')).map(
      ({ outOfDate }) => outOfDate && outOfDate.replace(/^Fit \d+ is out of date\. /, ''),
    );
  return { ...app, fit, changes };
}
const readyCrew = (rows = 90, settings = {}) =>
  ready(csvOf('height,locker,role', crew(rows)), 'role', settings);

describe('the verdict', () => {
  it('on six sweets is not enough data, and says why', async () => {
    const app = await ready(readFileSync('electron/engine/examples/candy.csv', 'utf8'), 'candy', {
      penalty: 'auto',
    });
    const { comparison, sentences, notes, methods } = await app.fit();
    expect(verdictCode(comparison, allMethods)).toBe('not-enough-data');
    expect(sentences.second).toContain('only 6 rows');
    expect(notes[0].message).toContain('“gummy bear” has only one row');
    expect(methods[0].confusion).toHaveLength(3);
  });

  it('on seven bands along one number is multinomial, in the plain model', async () => {
    const random = seededRandom(2);
    const lines = times(700, random).map((x) => [x.toFixed(4), `band ${Math.floor(7 * x)}`]);
    const { comparison } = await (
      await ready(csvOf('x,band', lines), 'band', { penalty: 'auto', plain: true })
    ).fit();
    expect(verdictCode(comparison, allMethods)).toBe('multinomial-better');
    expect(comparison.scores[0].accuracy).toBeGreaterThan(0.95);
  });

  it.each(['copied', 'counted'])('on noise that is %s four times is chance', async (how) => {
    const random = seededRandom(3);
    const records = times(90, (at) => [...times(80, () => random().toFixed(3)), roles[at % 3], 4]);
    const header = [...times(80, (at) => `n${at}`), 'role', 'times'].join();
    const text = csvOf(header, how === 'copied' ? [...records, ...records, ...records, ...records] : records);
    const app = await ready(text, 'role', how === 'counted' ? { weight: 'times' } : {});
    const { comparison, sentences, notes } = await app.fit();
    for (const { accuracy } of comparison.scores) expect(accuracy).toBeLessThan(0.45);
    expect(sentences.headline).toMatch(/That does not beat always guessing/);
    expect(notes.map(({ code }) => code)).toContain('repeated-records');
  });

  it('holds for new groups where a group column is chosen', async () => {
    const random = seededRandom(4);
    const lines = times(300, (at) => [`s${at % 30}`, `desk ${at % 30}`, random().toFixed(3), roles[at % 3]]);
    const accuracy = async (settings) =>
      (await (await ready(csvOf('school,desk,noise,role', lines), 'role', settings)).fit()).methods[0]
        .accuracy;
    expect(await accuracy({})).toBe(1);
    expect(await accuracy({ group: 'school' })).toBeLessThan(0.45);
  });
});

describe('other tests', () => {
  it('one split holds out its share, and the model still learns from all rows', async () => {
    const app = await readyCrew(90, { test: { kind: 'split', share: 0.3 } });
    expect(sum((await app.fit()).methods[0].confusion)).toBe(27);
    expect(modelInUse(app.engine.session.project)!.fit.detail!.rows).toHaveLength(90);
  });

  it('the newest rows show a drift that folds hide', async () => {
    const lines = times(100, (at) => {
      const day = new Date(Date.UTC(2024, 0, 1 + at)).toISOString().slice(0, 10);
      return [day, at % 2 ? 'red' : 'blue', at % 2 === Number(at < 80) ? 'yes' : 'no'];
    });
    const settings = { ticked: { target: 'sold', columns: ['colour'] } };
    const accuracy = async (test) =>
      (await (await ready(csvOf('day,colour,sold', lines), 'sold', { ...settings, test })).fit()).methods[0]
        .accuracy;
    expect(await accuracy({ kind: 'folds', folds: 5 })).toBe(0.8);
    expect(await accuracy({ kind: 'newest', column: 'day', share: 0.2 })).toBe(0);
  });

  it('a separate file is read by column name, and a category that only it has counts as wrong', async () => {
    const app = await readyCrew(90, { test: { kind: 'file' } });
    await expect(app.fit()).rejects.toThrow(/Choose the test file/);
    const file = app.drop(
      'later.csv',
      'Role;locker;height\nPilot;1;195,5\ncommander;2;161,5\ncook;3;161,5\n;4;170',
    );
    await app.ask('compare.chooseTestFile', { file });
    const { classes, methods, account } = await app.fit();
    expect(classes).toEqual([...roles, 'cook']);
    expect(methods[0].confusion.map((line) => line.join(''))).toEqual(['1000', '0000', '0010', '1000']);
    expect(account[0]).toContain('“later.csv”');
    const cell = { method: 'multinomial', actual: 3, predicted: 0 };
    const { rows } = await app.ask('compare.rows', { fit: 1, allRows: false, cell, start: 0 });
    expect(rows).toMatchObject([{ number: 4, cells: ['161,5', '3'] }]);
  });
});

describe('the model in use', () => {
  it('is the first fit until the person chooses, and survives saving', async () => {
    const app = await readyCrew();
    const first = await app.fit();
    await app.ask('compare.tick', { columns: ['height'], ticked: false });
    const second = await app.fit();
    expect(second.rematch.sentence).toMatch(/^On 90 rows held out from both.*Fit 1 is better\.$/);
    expect(modelInUse(app.engine.session.project)!.fit.number).toBe(1);

    await app.ask('compare.use', { fit: 2, method: 'oneVsRest' });
    await app.ask('project.save', { file: app.fileAt('crew.pigeonhole') });
    await app.ask('project.open', { file: app.fileAt('crew.pigeonhole') });
    expect(modelInUse(app.engine.session.project)).toMatchObject({
      fit: { number: 2 },
      model: { method: 'oneVsRest' },
    });
    expect(await app.ask('compare.result', { fit: 1, allRows: false })).toEqual(first);
    expect(await app.changes()).toEqual([null, null]);
  });

  it('meets its successor on rows labelled since', async () => {
    const lines = crew(150).map((line, at) => (at < 90 ? line : [line[0], line[1], '']));
    const app = await ready(csvOf('height,locker,role', lines), 'role');
    await app.fit();
    for (const [index, category] of roles.entries())
      await app.ask('label.give', {
        rows: times(20, (at) => 90 + 3 * at + index),
        category,
        origin: 'sheet',
      });
    expect(await app.changes()).toEqual(['The sheet now has 60 more labelled rows to learn from.']);
    expect((await app.fit()).rematch.sentence).toMatch(/^On 60 new rows that neither learned from/);
  });

  it('hands its threshold on to the next fit', async () => {
    const lines = crew(90).map(([height, locker, role]) => [
      height,
      locker,
      role === 'pilot' ? role : 'other',
    ]);
    const app = await ready(csvOf('height,locker,role', lines), 'role');
    expect((await app.fit()).threshold).toEqual({ category: 1, value: 0.5 });
    await app.ask('compare.setThreshold', { fit: 1, category: 1, threshold: 0.1 });
    await app.ask('data.renameCategories', { column: 'role', from: ['pilot'], to: 'aviator' });
    const { classes, threshold } = await app.fit();
    expect([classes[threshold.category], threshold.value]).toEqual(['aviator', 0.1]);
    expect(app.engine.session.project.fits.get(2)!.rematch!.gain.mean).toBe(0);
  });

  it('keeps its models while large earlier fits give theirs up', async () => {
    const app = await readyCrew();
    await app.fit();
    const { session } = app.engine;
    const fit = session.project.fits.get(1)!;
    const detail = { ...fit.detail!, rows: new Int32Array(5_000_000) };
    for (const number of [2, 3, 4, 5])
      session.edit(addFit(session.project, { ...fit, number, detail }, null));
    expect((await app.ask('compare.fits')).map(({ hasModels }) => hasModels)).toEqual([
      true,
      true,
      false,
      false,
      true,
    ]);
    await expect(app.ask('compare.use', { fit: 2 })).rejects.toThrow(/no longer holds its models/);
  });
});

it('a fit is out of date exactly while something that it learned from differs', async () => {
  const app = await ready(csvOf('height,locker,role', [...crew(90), [170, 1, '']]), 'role');
  await app.ask('compare.tick', { columns: ['locker'], ticked: false });
  await app.fit();
  await app.ask('data.correct', { column: 'locker', row: 0, text: '77' });
  await app.ask('data.correct', { column: 'height', row: 90, text: '171' });
  expect(await app.changes()).toEqual([null]);
  await app.ask('data.correct', { column: 'height', row: 0, text: '171' });
  expect(await app.changes()).toEqual(['“height” has changed since.']);
  await app.ask('project.move', { direction: 'undo' });
  expect(await app.changes()).toEqual([null]);
  await app.ask('label.give', { rows: [0], category: 'pilot', origin: 'corrected' });
  expect(await app.changes()).toEqual(['Labels have changed since.']);
});

it('the headline comes from the fair set once there is one', async () => {
  const lines = crew(600);
  const app = await ready(
    csvOf(
      'height,locker,role',
      lines.map(([height, locker], at) => [height, locker, at < 60 ? roles[at % 3] : '']),
    ),
    'role',
  );
  expect((await app.fit()).notes[0].code).toBe('no-fair-set');
  for (const row of randomOrder(app.engine.session.table).slice(0, 80))
    await app.ask('label.give', { rows: [row], category: roles[row % 3], origin: 'random' });

  const { comparison, methods, notes } = await app.fit();
  const { size } = fairRows(app.engine.session.table);
  expect({ fair: comparison.fair, rows: comparison.rows, notes }).toMatchObject({
    fair: true,
    rows: size,
    notes: [{ code: 'idle-columns', column: 'locker' }],
  });
  expect(sum(methods[0].confusion)).toBe(size);
  expect(
    sum((await app.ask('compare.result', { fit: 2, allRows: true })).methods[0].confusion),
  ).toBeGreaterThan(size + 40);
});

it('every cell lists as many rows as it counts', async () => {
  const app = await readyCrew();
  const { methods } = await app.fit();
  for (const actual of roles.keys())
    for (const predicted of roles.keys()) {
      const cell = { method: 'oneVsRest', actual, predicted };
      const { total, rows } = await app.ask('compare.rows', { fit: 1, allRows: false, cell, start: 0 });
      expect(total).toBe(methods[1].confusion[actual][predicted]);
      for (const { row, number, label } of rows)
        expect([number, label, row % 3]).toEqual([row + 2, roles[actual], actual]);
    }
});

it('a fit whose parts do not agree is refused', async () => {
  const app = await readyCrew();
  await app.fit();
  const fit = app.engine.session.project.fits.get(1)!;
  const heldOut = fit.detail!.heldOut!;
  const withHeldOut = (changes) => ({
    ...fit,
    detail: { ...fit.detail, heldOut: { ...heldOut, ...changes } },
  });
  expect(fitSchema.safeParse(withHeldOut({})).success).toBe(true);
  for (const broken of [
    withHeldOut({ labels: heldOut.labels.map(() => 3) }),
    withHeldOut({ weights: heldOut.weights.slice(1) }),
    withHeldOut({ answers: heldOut.answers.slice(1) }),
    { ...fit, classes: ['a', 'b'] },
    { ...fit, rule: { kind: 'threshold', category: 1, threshold: 0.5 } },
  ])
    expect(fitSchema.safeParse(broken).success).toBe(false);
});
