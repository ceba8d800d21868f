import { expect, test } from 'vitest';
import { contrasted, effectScores, measureEffects } from '@shared/effects/effects';
import { interactionsOf } from '@shared/effects/interactions';
import { meanSquare, purify } from '@shared/effects/purify';
import { contrastTowards, pushesOf } from '@shared/effects/pushes';
import { twinsAmong } from '@shared/effects/twins';
import { probabilitiesFrom } from '@shared/effects/without';
import { createWorkspace } from '@shared/kernel/workspace';
import { fitModels } from '@shared/model/fit';
import { methods } from '@shared/model/model';
import { ownScores, predictProbabilities } from '@shared/model/predict';
import { normal, pick, seededRandom } from '@shared/random/random';
import { sum } from '@shared/sum';
import { coded, largestGap, numbers, trainingOf, upTo } from '../model/tables';

const workspace = createWorkspace();

test.each([
  ['steps along each axis', (a, b, c) => 2 * Number(a > 13) - Number(b > 70) + Number(c > 41), 0],
  ['a pair within a triple', (a, b) => 4 * Number(a > 50 && b > 30), 0],
  ['a true triple', (a, b, c) => Math.sign((a - 50.5) * (b - 50.5) * (c - 50.5)), 1],
])('of %s, a triple keeps only what is its own', (_, valueOf, kept) => {
  const random = seededRandom(1);
  const cuts = Float64Array.from({ length: 99 }, (__, at) => at);
  const axes = [...'abc'].map((column) => ({ column, reads: 'value' as const, cuts, blankBin: 50 }));
  const bins = axes.map(() => Uint8Array.from({ length: 4000 }, () => 1 + 100 * random()));
  const raw = Float64Array.from(bins[0], (a, row) => valueOf(a, bins[1][row], bins[2][row]));
  const values = raw.map((value) => value - sum(raw) / raw.length);
  const rows = { values, width: 1, weights: new Float64Array(4000).fill(1) };
  const before = meanSquare(rows);
  purify([0, 1, 2], axes, bins, rows);
  expect(meanSquare(rows) / before).toBeCloseTo(kept, 1);
});

test('columns that say the same thing are twins, and those that only go together are not', () => {
  const random = seededRandom(2);
  const minutes = Array.from({ length: 500 }, () => 200 + 50 * normal(random));
  const grades = minutes.map(() => pick([0, 1, 2], random));
  const columns = [
    numbers('minutes', minutes),
    numbers(
      'charge',
      minutes.map((value) => Math.round(17 * value) / 100),
    ),
    numbers(
      'left',
      minutes.map((value) => 1000 - value),
    ),
    numbers(
      'last month',
      minutes.map((value) => value + 8 * normal(random)),
    ),
    coded(
      'school',
      grades.map((grade) => ['none', 'college', 'high'][grade]),
    ),
    numbers(
      'years',
      grades.map((grade) => [0, 16, 12][grade]),
    ),
    coded(
      'any school',
      grades.map((grade) => (grade > 0 ? 'yes' : 'no')),
    ),
  ];
  const twins = twinsAmong(
    { columns, rows: upTo(500), weights: null },
    new Set(columns.map(({ name }) => name)),
  );
  expect(Object.fromEntries(twins)).toEqual({ charge: 'minutes', left: 'minutes', years: 'school' });
});

test.each(methods)(
  'under %s, a new row’s pushes add up to its log odds, and name what acts together',
  (method) => {
    const random = seededRandom(3);
    const records = Array.from({ length: 2600 }, () => ({
      a: normal(random),
      b: normal(random),
      c: normal(random),
      team: pick(['x', 'y'], random),
    }));
    const labels = records.map(({ a, b, c, team }) => {
      const scores = [0, (team === 'x' ? 2 : -2) * a, 1.5 * Math.abs(b) + c - 1];
      const drawn = scores.map((score) => score - Math.log(-Math.log(random())));
      return 'pqr'[drawn.indexOf(Math.max(...drawn))];
    });
    const columns = [
      ...[...'abc'].map((name) =>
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
    const all = trainingOf(columns, labels);
    const training = { ...all, rows: upTo(2500), labels: all.labels.slice(0, 2500) };
    const [model] = fitModels(workspace, training, { methods: [method], penalty: 'auto', automatic: true });
    const measured = measureEffects(workspace, model, training);
    const { effects } = measured;
    const named = interactionsOf(workspace, model, measured, 2500).map(({ effect }) =>
      effects.sets[effect].map((input) => effects.inputs[input].column).sort(),
    );
    expect(named).toEqual([['a', 'team']]);

    const contrast = contrastTowards(model, effects, (index) => index === 1);
    const scores = ownScores(workspace, model, columns);
    expect(
      largestGap(probabilitiesFrom(model, scores), predictProbabilities(workspace, model, columns)),
    ).toBeLessThan(1e-9);
    const logOdds = records.map((_, row) => sum(contrast.map((factor, at) => factor * scores[3 * row + at])));
    const average = sum(logOdds.slice(0, 2500)) / 2500;
    const fresh = upTo(100).map((at) => 2500 + at);
    const byEffect = effectScores(workspace, contrasted(model, effects, contrast), columns, fresh);
    fresh.forEach((row, at) =>
      expect(sum(pushesOf(effects, byEffect, at).map(({ amount }) => amount))).toBeCloseTo(
        logOdds[row] - average,
        9,
      ),
    );
  },
);
