import { foldRounds, newestSplit, randomSplit } from '@shared/sample/splits';
import { seededRandom } from '@shared/random/random';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { times } from '../../fixtures/lists';
import { trainingOf } from '../evaluation/made-up';

const plain = (labels: number[]) => ({ training: trainingOf(labels), groups: null, counted: false });
const sum = (values: Iterable<number>) => [...values].reduce((a, b) => a + b, 0);
const labelLists = fc.array(fc.nat(4), { minLength: 2, maxLength: 300, size: 'max' });

describe('folds', () => {
  it('hold out every row once a round, evenly in all and, with rows enough, for each category', () => {
    const property = fc.property(
      labelLists,
      fc.integer({ min: 2, max: 10 }),
      fc.nat(),
      (labels, count, seed) => {
        for (const folds of foldRounds(plain(labels), count, seed, 2)) {
          expect(folds).toHaveLength(Math.min(count, labels.length));
          expect(folds.flatMap(({ test }) => [...test]).sort((a, b) => a - b)).toEqual([...labels.keys()]);
          for (const { test, trainWeights } of folds)
            expect([...trainWeights()]).toEqual(labels.map((_, at) => (test.includes(at) ? 0 : 1)));
          for (const label of [
            null,
            ...(labels.length >= 30 * plain(labels).training.classes.length ? new Set(labels) : []),
          ]) {
            const sizes = folds.map(
              ({ test }) => test.filter((at) => label === null || labels[at] === label).length,
            );
            expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
          }
        }
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it('do not flatter a guess from the training rows’ commonest category, where categories have few rows', () => {
    const random = seededRandom(1);
    const accuracies = times(300, (seed) => {
      const labels = times(36, () => Math.floor(3 * random()));
      const right = foldRounds(plain(labels), 5, seed, 1)[0].map(({ test, trainWeights }) => {
        const learned = times(3, (own) => sum(trainWeights().filter((_, at) => labels[at] === own)));
        return test.filter((at) => labels[at] === learned.indexOf(Math.max(...learned))).length;
      });
      return sum(right) / labels.length;
    });
    // The labels are random, so the truth is a third. Stratified folds give 0.40.
    expect(Math.abs(sum(accuracies) / 300 - 1 / 3)).toBeLessThan(0.02);
  });

  it('follow the seed, and are repeated only where rows are few', () => {
    const few = plain(times(100, (at) => at % 3));
    const heldOut = (seed: number) => foldRounds(few, 5, seed).map((folds) => folds.map(({ test }) => test));
    expect(heldOut(1)).toEqual(heldOut(1));
    expect(heldOut(1)[0]).not.toEqual(heldOut(2)[0]);
    expect(foldRounds(few, 5, 1)).toHaveLength(10);
    expect(foldRounds(plain(times(2000, (at) => at % 3)), 5, 1)).toHaveLength(1);
  });

  it('never part a group, and leave no fold empty', () => {
    const rows = fc.array(fc.tuple(fc.nat(2), fc.integer({ min: -1, max: 7 })), {
      minLength: 8,
      maxLength: 80,
    });
    const property = fc.property(rows, fc.nat(), (pairs, seed) => {
      const groups = Int32Array.from(pairs, ([, group]) => group);
      const population = { ...plain(pairs.map(([label]) => label)), groups };
      for (const { test, trainWeights } of foldRounds(population, 5, seed, 1).flat()) {
        expect(test.length).toBeGreaterThan(0);
        const trained = new Set(groups.filter((group, at) => group >= 0 && trainWeights()[at] > 0));
        expect(test.some((at) => trained.has(groups[at]))).toBe(false);
      }
    });
    fc.assert(property, { seed: 2 });
  });

  it('split a count at random, in whole numbers that add up to it', () => {
    const counts = [50, 50, 3, 97];
    const population = { training: trainingOf([0, 0, 1, 1], [], counts), groups: null, counted: true };
    const rounds = foldRounds(population, 5, 1);
    for (const folds of rounds) {
      const heldOut = folds.map(({ trainWeights }) => counts.map((count, at) => count - trainWeights()[at]));
      expect(counts.map((_, at) => sum(heldOut.map((fold) => fold[at])))).toEqual(counts);
      expect(heldOut.flat().every(Number.isInteger)).toBe(true);
      expect(folds.map(({ testWeights }) => sum(testWeights))).toEqual([40, 40, 40, 40, 40]);
    }
    expect(new Set(rounds.flat().map(({ trainWeights }) => trainWeights()[0])).size).toBeGreaterThan(3);
  });

  it('split counts in the billions', () => {
    const population = { training: trainingOf([0, 1], [], [3e9 + 1, 1e9]), groups: null, counted: true };
    const [folds] = foldRounds(population, 5, 1);
    expect(sum(folds.map(({ testWeights }) => sum(testWeights)))).toBe(4e9 + 1);
  });

  it('keep a survey weight whole', () => {
    const weights = times(20, (at) => 0.5 + at / 19);
    const population = {
      training: trainingOf(
        times(20, (at) => at % 2),
        [],
        weights,
      ),
      groups: null,
      counted: false,
    };
    for (const { test, testWeights, trainWeights } of foldRounds(population, 4, 1).flat()) {
      expect([...testWeights]).toEqual([...test].map((at) => weights[at]));
      expect(test.every((at) => trainWeights()[at] === 0)).toBe(true);
    }
  });
});

describe('one split', () => {
  it('holds out its share of each category, and trains on a category of one row', () => {
    const labels = [...times(60, () => 0), ...times(40, () => 1), 2];
    const { test } = randomSplit(plain(labels), 0.3, 1)!;
    expect([0, 1, 2].map((label) => test.filter((at) => labels[at] === label).length)).toEqual([18, 12, 0]);
  });

  it('holds out the newest rows, never parting a day or taking a row without a date', () => {
    const days = Float64Array.from([5, NaN, 1, 9, 7, 7, 2, 3, 7, 4]);
    expect([...newestSplit(plain(times(10, (at) => at % 2)), days, 0.3)!.test]).toEqual([3, 4, 5, 8]);
  });

  it('dates a group by its oldest row', () => {
    const population = { ...plain([0, 1, 0, 1]), groups: Int32Array.from([0, -1, -1, 0]) };
    expect([...newestSplit(population, Float64Array.from([1, 2, 3, 4]), 0.25)!.test]).toEqual([2]);
  });

  it('is impossible where all rows have one date', () => {
    expect(newestSplit(plain([0, 1, 0]), Float64Array.from([1, 1, 1]), 0.3)).toBeNull();
  });
});
