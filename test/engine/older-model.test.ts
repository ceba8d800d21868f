/** A model stays in use while categories are renamed and merged. Every step must still read it rightly. */
import { expect, test } from 'vitest';
import { Predictions } from '@engine/prediction/predictions';
import { csvOf, students } from '../shared/study/studies';
import { openCsv } from './engine-under-test';

const rename = (app, column: string, from: string, to: string) =>
  app.ask('data.renameCategories', { column, from: [from], to });

async function fitted(rows = students) {
  const app = await openCsv(csvOf('income,writing,commute,programme', rows));
  await app.ask('project.setTarget', { column: 'programme' });
  await app.ask('compare.changeSettings', { penalty: 1 });
  await app.ask('compare.fit');
  const { classes } = await app.ask('explain.curves', { column: 'writing' });
  return { ...app, classes };
}

test('renaming a category changes only its name on Explain', async () => {
  const app = await fitted();
  const { cells } = await app.ask('explain.row', { file: 0, number: 2 });
  const panels = async () => ({
    curves: await app.ask('explain.curves', { column: 'writing' }),
    whatIf: await app.ask('explain.whatIf', { cells, category: null }),
  });
  const before = await panels();
  await rename(app, 'programme', app.classes[0], 'renamed');
  const classes = ['renamed', ...app.classes.slice(1)];
  expect(await panels()).toEqual({
    curves: { ...before.curves, classes },
    whatIf: { ...before.whatIf, classes },
  });
});

test('the curves of merged categories add up', async () => {
  const app = await fitted();
  const [first, second, third] = app.classes;
  const before = await app.ask('explain.curves', { column: 'writing' });
  await rename(app, 'programme', first, third);
  const after = await app.ask('explain.curves', { column: 'writing' });

  expect(after.classes).toEqual([third, second]);
  for (const line of ['predicted', 'observed'])
    expect(after[line].map(({ shares }) => shares)).toEqual(
      before[line].map(({ shares: [a, b, c] }) => [expect.closeTo(a + c, 12), expect.closeTo(b, 12)]),
    );
});

test('after a merge What if gives each row the answer that Predict gives it', async () => {
  const app = await fitted();
  const [first, second, third] = app.classes;
  const whatIf = async (number: number) => {
    const { cells } = await app.ask('explain.row', { file: 0, number });
    return app.ask('explain.whatIf', { cells, category: null });
  };
  const [a, b, c] = (await whatIf(2)).answers[0].probabilities;
  await rename(app, 'programme', first, third);
  expect((await whatIf(2)).answers[0].probabilities).toEqual([expect.closeTo(a + c, 12), b]);

  const { finals, scored } = await app.engine.session.state(Predictions).of('sheet');
  for (let row = 0; row < 40; row++) {
    const { classes, answers, towards, rival } = await whatIf(row + 2);
    const [{ predicted, probabilities }] = answers;
    expect(classes[predicted]).toBe(finals.names[finals.predicted(row)]);
    expect(probabilities[predicted]).toBeCloseTo(scored.confidence[row], 6);
    expect([classes[towards], classes[rival]].sort()).toEqual([second, third].sort());
  }
});

test('a corrected cell reaches the model under the name that it learned', async () => {
  const app = await fitted();
  const learned = String(students[0][0]);
  const before = await app.ask('explain.curves', { column: 'income' });
  await rename(app, 'income', learned, 'renamed');
  await app.ask('data.correct', { column: 'income', row: 0, text: 'renamed' });

  expect((await app.ask('explain.row', { file: 0, number: 2 })).cells[0]).toBe(learned);
  expect(await app.ask('explain.curves', { column: 'income' })).toEqual({
    ...before,
    levels: ['low', 'renamed', 'high'],
  });
});

test('the model in use loses no match with a new fit over a renamed value', async () => {
  const rematch = async (renames: boolean) => {
    const rows = Array.from({ length: 120 }, (_, at) => [['a', 'b', 'c'][at % 3], at < 60 ? at % 3 : '']);
    const app = await openCsv(csvOf('sign,kind', rows));
    await app.ask('project.setTarget', { column: 'kind' });
    await app.ask('compare.tick', { columns: ['sign'], ticked: true });
    await app.ask('compare.fit');
    if (renames) for (const name of ['a', 'b']) await rename(app, 'sign', name, `new ${name}`);
    for (let row = 60; row < 120; row++) {
      const sign = rows[row][0];
      await app.ask('data.correct', {
        column: 'sign',
        row,
        text: renames && sign !== 'c' ? `new ${sign}` : sign,
      });
      await app.ask('label.give', { rows: [row], category: String(row % 3), origin: 'sheet' });
    }
    await app.ask('compare.fit');
    return app.engine.session.project.fits.get(2)?.rematch;
  };
  const plain = await rematch(false);
  expect(plain).toBeTruthy();
  expect(await rematch(true)).toEqual(plain);
});

test('What if and the curves call an input’s values by today’s names', async () => {
  const app = await fitted();
  const before = await app.ask('explain.curves', { column: 'income' });
  const [first, second, third] = before.levels;
  const renamedInForm = async () => (await app.ask('explain.model')).fields[0].renamed;
  expect(await renamedInForm()).toEqual([]);

  await rename(app, 'income', first, 'renamed');
  expect(await renamedInForm()).toEqual([[first, 'renamed']]);
  const after = await app.ask('explain.curves', { column: 'income' });
  expect(after).toEqual({ ...before, levels: ['renamed', second, third] });

  await rename(app, 'income', second, third);
  expect(await renamedInForm()).toContainEqual([second, `${third} (was ${second})`]);
});
