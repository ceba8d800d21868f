/** The automatic model on made-up worlds, whose true probabilities are known. */
import { describe, expect, test } from 'vitest';
import { createWorkspace } from '@shared/kernel/workspace';
import { fitModels } from '@shared/model/fit';
import { predictHeldOut } from '@shared/model/held-out';
import { methods, modelSchema } from '@shared/model/model';
import { predictProbabilities, predictScores } from '@shared/model/predict';
import { sigmoid } from '@shared/model/probability';
import { pack, unpack } from '@shared/project/format/pack';
import { normal, seededRandom, shuffle } from '@shared/random/random';
import { sum } from '@shared/sum';
import { coded, largestGap, mixedTraining, numbers, trainingOf, upTo, scoresByTerms } from './tables';

const workspace = createWorkspace();
const fit = (training, options = {}) =>
  fitModels(workspace, training, { methods: ['multinomial'], penalty: 'auto', automatic: true, ...options });
const termsOf = ({ design }, shape: string) =>
  design.terms.filter((term) => term.shape === shape).map(({ columns }) => columns.join('×'));

/** Columns a to f are normal, and `team` has four values. As many rows again are kept for testing. */
function world(rows: number, seed: number, logOdds: (row) => number) {
  const random = seededRandom(seed);
  const records = Array.from({ length: 2 * rows }, () => ({
    ...Object.fromEntries([...'abcdef'].map((name) => [name, normal(random)])),
    team: ['north', 'south', 'east', 'west'][Math.floor(4 * random())],
  }));
  const chances = records.map((record) => sigmoid(logOdds(record)));
  const columns = [
    ...[...'abcdef'].map((name) =>
      numbers(
        name,
        records.map((record) => record[name]),
      ),
    ),
    coded(
      'team',
      records.map(({ team }) => team),
    ),
  ];
  const all = trainingOf(
    columns,
    chances.map((chance) => (random() < chance ? 'yes' : 'no')),
  );
  const training = { ...all, rows: upTo(rows), labels: all.labels.slice(0, rows) };
  /** The Kullback–Leibler divergence of a model from the truth, on the other rows. */
  const regret = (model) => {
    const answers = predictProbabilities(
      workspace,
      model,
      columns,
      upTo(rows).map((row) => rows + row),
    );
    const term = (truth: number, answer: number) => truth * Math.log(truth / answer);
    return (
      sum(chances.slice(rows).map((p, at) => term(p, answers[2 * at + 1]) + term(1 - p, answers[2 * at]))) /
      rows
    );
  };
  return { training, regret };
}

describe.each([1, 2, 3])('seed %i', (seed) => {
  test('a straight world gets straight lines, and is fitted as well as by the plain model', () => {
    const { training, regret } = world(2000, seed, ({ a, b, team }) => a - 0.7 * b + Number(team === 'east'));
    const [model] = fit(training);
    expect([...termsOf(model, 'curve'), ...termsOf(model, 'combination')]).toEqual([]);
    expect(termsOf(model, 'straight')).toEqual(expect.arrayContaining(['a', 'b']));
    expect(termsOf(model, 'straight').length).toBeLessThan(5);
    expect(regret(model)).toBeLessThan(regret(fit(training, { automatic: false })[0]) + 0.001);
  });

  test('a U and a jump become curves, and no combination', () => {
    const { training, regret } = world(4000, seed, ({ a, b, c }) => a * a - 2 + 2.5 * Number(b > 0.6) + c);
    const [model] = fit(training);
    expect(termsOf(model, 'curve')).toEqual(expect.arrayContaining(['a', 'b']));
    expect(termsOf(model, 'combination')).toEqual([]);
    expect(regret(model)).toBeLessThan(0.02);
  });

  test('two columns that tell nothing alone are found together', () => {
    const { training, regret } = world(3000, seed, ({ a, c, d }) => 2 * a + 2 * Math.sign(c * d));
    const [model] = fit(training);
    expect(termsOf(model, 'combination')).toContain('c×d');
    expect(regret(model)).toBeLessThan(0.04);
  });

  test('three columns of two kinds are found together', () => {
    const { training, regret } = world(4000, seed, ({ a, b, team }) =>
      a > 0 && b < 0.5 && team !== 'west' ? 2 : -2,
    );
    const [model] = fit(training);
    expect(termsOf(model, 'combination')).toContain('a×b×team');
    expect(regret(model)).toBeLessThan(0.03);
  });

  test('one wild value changes nothing, and the model is flat beyond its training range', () => {
    const { training, regret } = world(500, seed, ({ a }) => 2 * a);
    const clean = regret(fit(training)[0]);
    const { values } = training.columns[0];
    values[7] = 19_850_312;
    const [model] = fit(training);
    expect(regret(model)).toBeLessThan(clean + 0.005);
    const scoreAt = (value: number) => {
      values[0] = value;
      return predictScores(workspace, model, training.columns, upTo(1))[1];
    };
    expect(scoreAt(1000)).toBe(scoreAt(10));
  });

  test('a surname and the month of a fortnight are left out', () => {
    const { training } = world(600, seed, ({ a }) => 2 * a);
    const random = seededRandom(seed + 10);
    const surnames = coded(
      'surname',
      Array.from({ length: 1200 }, () => `name ${Math.floor(400 * random())}`),
    );
    const days = numbers(
      'day',
      Array.from({ length: 1200 }, () => 19_020 + Math.floor(14 * random())),
      'date',
    );
    const [{ design }] = fit({ ...training, columns: [training.columns[0], surnames, days] });
    expect(
      design.terms.filter(({ columns, period }) => columns[0] === 'surname' || period === 'month'),
    ).toEqual([]);
  });
});

test('with shuffled labels, held-out rows are answered no better than by guessing', () => {
  const { training } = world(1500, 4, ({ a, b }) => 3 * Math.sign(a * b));
  shuffle(training.labels, seededRandom(5));
  const splits = [0, 1, 2].map((fold) => ({
    trainWeights: () => Float64Array.from(training.rows, (row) => Number(row % 3 !== fold)),
    test: training.rows.filter((row) => row % 3 === fold),
  }));
  let loss = 0;
  const options = { methods: ['multinomial'], penalty: 'auto', automatic: true };
  for (const { split, probabilities } of predictHeldOut(workspace, training, splits, options))
    splits[split].test.forEach(
      (row, at) => (loss -= Math.log(probabilities[2 * at + training.labels[row]]) / 1500),
    );
  expect(Math.abs(loss - Math.LN2)).toBeLessThan(0.006);
});

describe('a table of every kind of column, with a combination', () => {
  const training = mixedTraining(1500, 5, 1, ['number', 'category', 'date', 'text']);
  const [height, , , shift] = training.columns;
  training.labels.forEach((label, row) => {
    if (shift.codes[row] === 0) height.values[row] = 368 - height.values[row];
  });
  const models = fit(training, { methods });

  test.each([0, 1])('method %i answers the same when saved, and a row alone as among others', (at) => {
    const model = models[at];
    expect(termsOf(model, 'combination')).toContain('height×shift');
    const saved = modelSchema.parse(unpack(new Uint8Array(Buffer.concat([...pack(model)]))));
    const all = predictProbabilities(workspace, model, training.columns);
    expect(predictProbabilities(workspace, saved, training.columns)).toEqual(all);
    const alone = predictProbabilities(workspace, model, training.columns, Int32Array.of(777));
    expect(largestGap(alone, all.subarray(777 * 5, 778 * 5))).toBeLessThan(1e-12);
  });

  test('the terms’ contributions add up to the scores', () => {
    const added = scoresByTerms(workspace, models[0], training.columns, 33);
    expect(
      largestGap(added, predictScores(workspace, models[0], training.columns, Int32Array.of(33))),
    ).toBeLessThan(1e-10);
  });

  test('a method gets the same model alone as beside the other', () => {
    expect(fit(training, { methods: ['oneVsRest'] })[0].weights).toEqual(models[1].weights);
  });
});
