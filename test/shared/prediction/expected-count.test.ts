import { expect, test } from 'vitest';
import { expectedAmong } from '@shared/prediction/views/expected-count';
import { seededRandom } from '@shared/random/random';

test.each([
  ['right', 250, 2000, (chance) => chance],
  ['too bold', 250, 2000, (chance) => 0.1 + 0.7 * chance],
  ['too timid', 800, 400, (chance) => 0.2 + 0.7 * Math.sqrt(chance)],
])(
  'where probabilities are %s, the interval for the top of a list holds its count',
  (_, first, testedRows, truthOf) => {
    const random = seededRandom(4);
    const draw = (length: number) => Float64Array.from({ length }, () => random() ** 3);
    let held = 0;
    for (let trial = 0; trial < 400; trial++) {
      const tested = [...draw(testedRows)].map((chance) => ({
        chance,
        isOwn: random() < truthOf(chance),
        weight: 1,
        times: 1,
      }));
      const top = draw(2000).sort().slice(-first);
      const found = top.filter((chance) => random() < truthOf(chance)).length;
      const [low, high] = expectedAmong(top, tested).interval!;
      held += Number(low <= found && found <= high);
    }
    expect(held / 400).toBeGreaterThan(0.92);
    expect(held / 400).toBeLessThan(0.995);
  },
);

test('untested probabilities are only added up', () => {
  expect(expectedAmong(Float64Array.of(0.5, 0.25), [])).toEqual({ estimate: 0.75, interval: null });
});
