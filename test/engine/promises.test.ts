import { describe, expect, test } from 'vitest';
import { Predictions } from '@engine/prediction/predictions';
import { pick, seededRandom } from '@shared/random/random';
import { times } from '../fixtures/lists';
import { csvOf, shifted, shifts } from '../fixtures/made-up-shifts';
import { openCsv } from './engine-under-test';
import { fittedOn } from './scored-project';

const codesOf = (notes) => notes.map(({ code }) => code);
const withoutColumn = (csv: string, place: number) =>
  csv
    .split('\n')
    .map((line) =>
      line
        .split(',')
        .filter((_, at) => at !== place)
        .join(),
    )
    .join('\n');

describe('rows that are filled in at 95%', () => {
  test.each(Object.keys(shifts))('are that often right in the case of: %s', async (shift) => {
    const { sheet, later, truths } = shifted(shift, 1);
    const { share, rows, wrong, summary } = await (
      await fittedOn(sheet, { plain: true })
    ).filled(later, truths);
    expect(wrong).toBeLessThanOrEqual(0.07 * rows + 2);
    if (shift === 'nothing') expect(share).toBeGreaterThan(0.7);
    expect(summary.basis.join().includes('tested again')).toBe(shift !== 'nothing');
  });

  test('include the whole rows of a file in which others have a gap', async () => {
    const { sheet, later, truths } = shifted('a third of a column is blank', 2);
    const { share, summary } = await (await fittedOn(sheet)).filled(later, truths);
    expect(share).toBeGreaterThan(0.6);
    expect(summary.basis[1]).toMatch(/^\d+ rows have no “z”, so the model was tested again/);
  });

  test('leave out a stray row that is far out of range, without a test for it', async () => {
    const { sheet, later, truths } = shifted('nothing', 3);
    const app = await fittedOn(sheet, { plain: true });
    const { summary } = await app.filled(`${later}\n431.5,2025-01-05,0`, [...truths, 'a']);
    expect(summary.basis[1]).toBe(
      '1 row has “x” far out of range, which was not tested, so it needs checking.',
    );
  });
});

test('with every row filled in, the stated accuracy is that without the missing column', async () => {
  const { sheet, later, truths } = shifted('a column is blank', 4);
  const app = await fittedOn(sheet, { plain: true });
  await app.open(later);
  const { fillIn } = await app.ask('predict.summary', { of: 'file' });
  const { finals } = await app.session.state(Predictions).of('file');
  const right = truths.filter((truth, row) => finals.names[finals.predicted(row)] === truth).length;
  expect(app.result.comparison.scores[0].accuracy).toBeGreaterThan(0.93);
  expect(Math.abs(fillIn.tested.accuracy - right / truths.length)).toBeLessThan(0.06);
});

test('Compare leads with the newest rows only where the model does worse on them', async () => {
  const [steady, ageing] = await Promise.all(
    ['nothing', 'campaigns come and go'].map((shift) => fittedOn(shifted(shift, 5).sheet, { plain: true })),
  );
  expect(steady.result.sentences.newest).toMatch(/^It holds up over time|luck could explain/);
  expect(ageing.result.sentences.headline).toMatch(
    /^The model is right on only [5-8]\d of 100 of the newest rows/,
  );
  expect((await ageing.ask('compare.inUse')).description).toContain('on the newest rows');
});

test('values that held-out rows found new as often raise no alarm', async () => {
  const random = seededRandom(6);
  const rows = times(600, (at) => {
    const y = pick(['a', 'b'], random);
    return {
      x: (y === 'a' ? 0 : 3) + random(),
      town: `T${Math.floor(300 * random())}`,
      y: at < 100 ? y : '',
    };
  });
  const app = await fittedOn(csvOf(rows), { plain: true, ticked: { target: 'y', columns: ['x', 'town'] } });
  const { notes, basis, totals } = await app.ask('predict.summary', { of: 'sheet' });
  expect(totals.withNotes).toBeGreaterThan(250);
  expect([notes, basis.length]).toEqual([[], 1]);
});

test('a category that nothing was learned of is left out of the log loss, and named', async () => {
  const rows = times(90, (at) => ({ x: 10 * (at % 3) + at / 50, y: 'abc'[at % 3] }));
  const { result } = await fittedOn(csvOf([...rows, { x: 5, y: 'lone' }]), { plain: true });
  expect(result.comparison.scores[0].logLoss).toBeLessThan(0.1);
  expect(result.comparison.scores[0].accuracy).toBeCloseTo(90 / 91, 10);
  expect(result.notes.find(({ code }) => code === 'left-out-of-log-loss').message).toContain(
    '1 row of “lone”',
  );
});

describe('whole-number weights', () => {
  function survey(name: string, weightOf: (share: number) => number) {
    const random = seededRandom(7);
    return csvOf(
      times(150, () => ({
        town: `t${Math.floor(90 * random())}`,
        [name]: weightOf(random()),
        y: pick(['a', 'b', 'c'], random),
      })),
    );
  }
  const byTown = { plain: true, ticked: { target: 'y', columns: ['town'] } };

  test('are asked about where they are large, and the answer does not pass to another column', async () => {
    const app = await openCsv(survey('w', (share) => Math.round(800 + 2000 * share)));
    await app.ask('project.setTarget', { column: 'y' });
    await app.ask('compare.changeSettings', { ...byTown, weight: 'w' });
    expect((await app.ask('compare.setup')).obstacle.code).toBe('unclear-weights');
    await app.ask('compare.changeSettings', { countWeights: true });
    expect((await app.ask('compare.setup')).weighting).toBe('counts');
    await app.ask('compare.changeSettings', { weight: null });
    expect((await app.ask('compare.setup')).settings.countWeights).toBe(false);
  });

  test('do not give their own rows away where they are small', async () => {
    const { result } = await fittedOn(
      survey('w', (share) => 2 + Math.floor(6 * share)),
      { ...byTown, weight: 'w' },
    );
    expect(result.comparison.scores[0].accuracy).toBeLessThan(0.45);
    expect(codesOf(result.warnings)).toContain('unclear-weights');
  });

  test('are counts in a table of counts, and then count in the totals', async () => {
    const cells = ['0,0,900', '0,1,100', '1,0,700', '1,1,300'];
    const app = await fittedOn(['exposed,y,people', ...cells].join('\n'), { weight: 'people', plain: true });
    expect(app.result.warnings).toEqual([]);
    await app.open('exposed,people\n0,1000\n1,1000');
    const { totals, counting } = await app.ask('predict.summary', { of: 'file' });
    const { estimate, low, high } = totals.categories.find(({ name }) => name === '1');
    expect([counting, estimate]).toEqual([
      expect.stringContaining('as often as “people”'),
      expect.closeTo(0.1 * 1000 + 0.3 * 1000, -1.3),
    ]);
    expect((high - low) / 2).toBeCloseTo(1.96 * Math.sqrt(2 * 2000 * 0.15), -0.5);
  });
});

test('a category that is never the likeliest still has its total', async () => {
  const rows = times(200, (at) => ({
    exposed: at % 2,
    y: at % 20 < 6 && (at % 2 === 1 || at % 20 === 0) ? 'ill' : 'well',
  }));
  const app = await fittedOn(csvOf(rows));
  await app.open(csvOf(rows.map(({ exposed }) => ({ exposed }))));
  const [, ill] = (await app.ask('predict.summary', { of: 'file' })).totals.categories;
  expect(ill).toMatchObject({ name: 'ill', model: 0, estimate: expect.closeTo(40, -0.6) });
  // Both 200 tested rows and 200 new ones, each with a variance of about 0.15.
  expect((ill.high - ill.low) / 2).toBeCloseTo(1.96 * Math.sqrt(2 * 200 * 0.15), -0.5);
});

describe('a later file’s columns', () => {
  const { sheet, later } = shifted('nothing', 8, 300, 60);
  const isOpen = async (app) => (await app.ask('predict.file')).isOpen;

  test('need not include one that the model does without', async () => {
    const app = await fittedOn(sheet);
    expect(app.result.notes.find(({ code }) => code === 'idle-columns').column).toBe('date');
    await app.open(withoutColumn(later, 1));
    expect(await isOpen(app)).toBe(false);
    expect((await app.ask('predict.summary', { of: 'file' })).notes).toEqual([]);
  });

  test('are asked about again when a missing one may have come back under another name', async () => {
    const app = await fittedOn(sheet, { plain: true });
    const renamed = later.replace('x,date,z', 'x,date,remark');
    await app.open(renamed);
    await app.ask('predict.answerColumns', { answers: [['z', null]] });
    for (const file of [renamed, withoutColumn(later, 2)]) {
      await app.open(file);
      expect(await isOpen(app)).toBe(false);
    }
    await app.open(later.replace('x,date,z', 'x,date,score'));
    expect(await isOpen(app)).toBe(true);
  });

  test('are matched in a test file too', async () => {
    const app = await fittedOn(sheet, { plain: true });
    const file = shifted('nothing', 9, 200).sheet.replace('x,date,z,y', 'x,date,score,outcome');
    await app.ask('compare.chooseTestFile', { file: app.drop('test.csv', file) });
    await app.ask('compare.changeSettings', { test: { kind: 'file' } });
    expect((await app.ask('compare.testColumns')).matches.map(({ column }) => column)).toEqual(['y', 'z']);
    await app.ask('compare.answerTestColumns', {
      answers: [
        ['y', 'outcome'],
        ['z', 'score'],
      ],
    });
    const matched = await app.fit();
    await app.ask('compare.answerTestColumns', { answers: [['z', null]] });
    const blank = await app.fit();
    expect(codesOf(blank.warnings)).toEqual(['test-column-absent']);
    expect(matched.comparison.scores[0].accuracy - blank.comparison.scores[0].accuracy).toBeGreaterThan(0.1);
  });
});

test('a new fit goes into use unless it is shown to be worse', async () => {
  const app = await fittedOn(shifted('a column is blank', 10).sheet, { plain: true });
  await app.ask('compare.changeSettings', { seed: 2 });
  await app.fit();
  expect(app.session.project.fitInUse).toBe(2);
  await app.ask('compare.changeSettings', { penalty: 1e6 });
  await app.fit();
  expect(app.session.project.fitInUse).toBe(2);
});

test('a fit without a column that may give the answer away goes into use, though it scores less', async () => {
  const app = await fittedOn(shifted('a column is blank', 10).sheet, { plain: true });
  expect(app.result.warnings).toMatchObject([{ code: 'predicts-alone', column: 'z' }]);
  await app.ask('compare.tick', { columns: ['z'], ticked: false });
  await app.fit();
  expect(app.session.project.fitInUse).toBe(2);
  const { rematch } = await app.ask('compare.result', { fit: 2, allRows: false });
  expect(rematch.sentence).toContain('But fit 1 had “z”, which may give the answer away.');
});

test('the report has the warnings of Compare and of Predict', async () => {
  const { sheet, later } = shifted('half of the values are new', 11, 300, 200);
  const app = await fittedOn(sheet, { plain: true });
  await app.open(later);
  const { notes, basis } = await app.ask('predict.summary', { of: 'file' });
  const warnings = [...app.result.warnings, ...notes];
  expect(codesOf(warnings)).toEqual(['predicts-alone', 'unlike-training']);
  const html = await app.ask('report.html', { of: 'file', withRows: false, withTable: false });
  for (const words of [...warnings.map(({ message }) => message), ...basis]) expect(html).toContain(words);
});
