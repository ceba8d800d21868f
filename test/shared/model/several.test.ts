import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorkspace } from '@shared/kernel/workspace';
import { fitModels } from '@shared/model/fit';
import { predictProbabilities } from '@shared/model/predict';
import { chanceOfSet, decideSet, setFinder, singletons } from '@shared/model/sets';
import { sum } from '@shared/sum';
import { madeUpCalls } from '../../fixtures/made-up-faults';
import { largestGap, numbers, trainingOf, upTo } from './tables';

const workspace = createWorkspace();
const classes = ['Billing', 'Noise', 'Speed', 'None of these'];

test('each class gets the yes/no regression that it would get alone', () => {
  const calls = madeUpCalls(300, 1);
  const columns = ['bill', 'distance', 'age'].map((name) =>
    numbers(
      name,
      calls.map((call) => call[name]),
    ),
  );
  const sets = singletons(classes.length);
  const placeOf = setFinder(sets);
  const codes = Int32Array.from(calls, ({ faults }) => placeOf(faults.map((name) => classes.indexOf(name))));
  const weights = Float64Array.from(calls, (_, row) => 1 + (row % 3));
  const training = { columns, classes, rows: upTo(300), labels: codes.map((code) => sets[code][0]), weights };
  const options = { methods: ['oneVsRest'], penalty: 0.5 };
  const [model] = fitModels(workspace, { ...training, several: { codes, sets } }, options);
  const together = predictProbabilities(workspace, model, columns);

  for (const [own, name] of classes.entries()) {
    const alone = trainingOf(
      columns,
      calls.map(({ faults }) => (faults.includes(name) ? 'yes' : 'no')),
    );
    const [binary] = fitModels(workspace, { ...alone, weights }, options);
    const yes = predictProbabilities(workspace, binary, columns).filter(
      (_, at) => at % 2 === alone.classes.indexOf('yes'),
    );
    expect(
      largestGap(
        together.filter((_, at) => at % classes.length === own),
        yes,
      ),
    ).toBeLessThan(1e-6);
  }
});

test('a row gets what reaches the threshold, or else the likeliest', () => {
  expect(decideSet([0.9, 0.1, 0.45, 0.05], classes, 0.4)).toEqual([0, 2]);
  expect(decideSet([0.2, 0.3, 0.1, 0.05], classes, 0.4)).toEqual([1]);
  expect(decideSet([0.45, 0.1, 0.1, 0.6], classes, 0.4)).toEqual([3]);
  expect(decideSet([0.7, 0.1, 0.1, 0.6], classes, 0.4)).toEqual([0]);
});

test('the chances of all sets add up to 1', () => {
  const chance = fc.double({ min: 0.01, max: 0.99, noNaN: true });
  fc.assert(
    fc.property(fc.array(chance, { minLength: 3, maxLength: 6 }), (chances) => {
      const sets = Array.from({ length: 2 ** chances.length - 1 }, (_, at) =>
        [...chances.keys()].filter((own) => ((at + 1) >> own) & 1),
      );
      expect(sum(sets.map((members) => chanceOfSet(chances, members)))).toBeCloseTo(1, 10);
    }),
    { seed: 1 },
  );
});
