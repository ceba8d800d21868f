import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededRandom } from '@shared/random/random';
import { sum } from '@shared/sum';
import { csvOf, students } from '../shared/study/studies';
import { openCsv } from './engine-under-test';

async function fitted(csv: string, target: string, settings = {}) {
  const app = await openCsv(csv);
  await app.ask('project.setTarget', { column: target });
  await app.ask('compare.changeSettings', { penalty: 1, test: { kind: 'none' }, ...settings });
  await app.ask('compare.fit');
  return app;
}

const study = () => fitted(csvOf('income,writing,commute,programme', students), 'programme');

test('before a fit there is nothing to explain', async () => {
  const app = await openCsv('a,b\n1,x\n2,y\n');
  expect(await app.ask('explain.model')).toBeNull();
});

test('columns are ranked by their true effects, and noise is not used', async () => {
  const random = seededRandom(2);
  const rows = Array.from({ length: 600 }, () => {
    const [noise, weak, strong] = [random(), random(), random()];
    const yes = random() < 1 / (1 + Math.exp(6 - 4 * weak - 8 * strong));
    return [...[noise, weak, strong].map((value) => value.toFixed(3)), yes ? 'yes' : 'no'];
  });
  const app = await fitted(csvOf('noise,weak,strong,y', rows), 'y');
  const { columns, unused } = await app.ask('explain.ranking');
  expect([columns.map(({ column }) => column), unused]).toEqual([['strong', 'weak'], ['noise']]);
});

test('without its only column a model gives every row the commonest answer', async () => {
  const app = await fitted(
    csvOf(
      'writing,programme',
      students.map((row) => [row[1], row[3]]),
    ),
    'programme',
  );
  const { totals } = await app.ask('predict.summary', { of: 'sheet' });
  const answers: string[] = [];
  for (let start = 0; start < totals.person; start += 25) {
    const page = await app.ask('predict.rows', { of: 'sheet', show: 'all', category: null, start });
    answers.push(...page.rows.map(({ predicted }) => predicted));
  }
  const others = answers.filter((answer) => answer !== 'academic').length;
  expect(others).toBeGreaterThan(10);
  expect((await app.ask('explain.ranking')).columns[0].changed).toBeCloseTo(others / 200, 10);
});

test('of many columns the forty that move most are shown, the telling one first', async () => {
  const random = seededRandom(3);
  const rows = Array.from({ length: 250 }, () => Array.from({ length: 45 }, () => random().toFixed(3)));
  const names = rows[0].map((_, at) => `c${at}`);
  const app = await fitted(
    csvOf(
      `${names},y`,
      rows.map((row) => [...row, Number(row[43]) + random() > 1 ? 'a' : 'b']),
    ),
    'y',
    { plain: true },
  );
  const { columns, lesser } = await app.ask('explain.ranking');
  expect([columns[0].column, columns.length, lesser]).toEqual(['c43', 40, 5]);
});

test('with two categories the curve and What if follow the known S-curve', async () => {
  const app = await fitted(readFileSync('electron/engine/examples/astronauts.csv', 'utf8'), 'aptitude', {
    penalty: 0,
  });
  const { classes, predicted, marks } = await app.ask('explain.curves', { column: 'test_score' });
  const fit = classes.indexOf('fit');
  // The estimates are statsmodels'.
  for (const { x, shares } of predicted)
    expect(shares[fit]).toBeCloseTo(1 / (1 + Math.exp(6.69913 - 2.098218 * x)), 5);
  expect(marks).toHaveLength(20);
  const { answers } = await app.ask('explain.whatIf', { cells: [3.5], category: null });
  expect(answers.map(({ probabilities }) => probabilities[fit].toFixed(4))).toEqual(['0.6558']);
});

test('a curve is the mean of What if over the rows, beside the sheet’s own shares', async () => {
  const app = await study();
  const { levels, predicted, observed } = await app.ask('explain.curves', { column: 'income' });
  const chances: number[] = [];
  for (const [, writing, commute] of students) {
    const cells = ['low', Number(writing), commute ? Number(commute) : null];
    chances.push((await app.ask('explain.whatIf', { cells, category: null })).answers[0].probabilities[0]);
  }
  const place = levels.indexOf('low');
  const low = students.filter(([income]) => income === 'low');
  expect(predicted[place].shares[0]).toBeCloseTo(sum(chances) / 200, 10);
  expect(observed[place].shares[0]).toBeCloseTo(
    low.filter((row) => row[3] === 'academic').length / low.length,
    10,
  );
});

test('a push moves as the log odds do, and averages 0 over the rows', async () => {
  const app = await fitted(
    csvOf(
      'income,writing,top',
      students.map((row) => [row[0], row[1], row[3] === 'academic' ? 'yes' : 'no']),
    ),
    'top',
  );
  const pushes: number[] = [];
  const rests: number[] = [];
  for (const number of students.keys()) {
    const { cells } = await app.ask('explain.row', { file: 0, number: number + 2 });
    const result = await app.ask('explain.whatIf', { cells, category: 'yes' });
    const [no, yes] = result.answers[0].probabilities;
    pushes.push(sum(result.pushes.map(({ amount }) => amount)));
    rests.push(Math.log(yes / no) - pushes[number]);
  }
  expect(sum(pushes)).toBeCloseTo(0, 8);
  expect(Math.max(...rests) - Math.min(...rests)).toBeCloseTo(0, 8);
  await expect(app.ask('explain.row', { file: 0, number: 1 })).rejects.toThrow('Its rows run from 2 to 201');
});

test('a text model has telling words and word pushes, but no table', async () => {
  const fillers = ['today', 'please', 'again', 'now', 'thanks', 'sadly', 'hello', 'soon'];
  const topics = { money: 'refund', post: 'parcel', login: 'password' };
  const rows = Object.entries(topics).flatMap(([topic, word]) =>
    fillers.flatMap((first) => fillers.map((last) => [`${first} I write about my ${word} ${last}`, topic])),
  );
  const app = await fitted(csvOf('message,topic', rows), 'topic');
  const [{ categories }] = await app.ask('explain.words');
  expect(Object.fromEntries(categories.map(({ category, words }) => [category, words[0]]))).toEqual(topics);
  const { pushes, classes, towards } = await app.ask('explain.whatIf', {
    cells: ['Hello, where is my Parcel?'],
    category: null,
  });
  expect([classes[towards], pushes[0].word, pushes[0].amount > 0]).toEqual(['post', 'parcel', true]);
});
