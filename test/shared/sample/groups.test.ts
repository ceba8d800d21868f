import { groupRows } from '@shared/sample/groups';
import { repeatedRecords } from '@shared/matching/repeated-records';
import { seededRandom } from '@shared/random/random';
import { firstEqualRows } from '@shared/table/equal-rows';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { times } from '../../fixtures/lists';
import { coded, numbers, trainingOf } from '../evaluation/made-up';

const fourTimes = <T>(values: T[]) => values.flatMap((value) => [value, value, value, value]);

it('finds the same equal rows as comparing every pair does', () => {
  const cells = fc.tuple(fc.constantFrom(0, -0, 1, NaN, 1e-300), fc.constantFrom('', 'a', 'b'));
  const property = fc.property(fc.array(cells, { maxLength: 60 }), (rows) => {
    const columns = [
      numbers(
        'n',
        rows.map(([n]) => n),
      ),
      coded(
        'category',
        'c',
        rows.map(([, c]) => c),
      ),
    ];
    const keys = rows.map(String);
    expect([...firstEqualRows(columns, Int32Array.from(rows.keys()))]).toEqual(
      keys.map((key) => keys.indexOf(key)),
    );
  });
  fc.assert(property, { seed: 3 });
});

describe('repeated records', () => {
  const random = seededRandom(4);
  const pick = (amount: number) => Math.floor(random() * amount);
  const labels = times(100, () => pick(3));
  const copies = fourTimes(times(100, (at) => 4 * at));

  it('are equal texts, whatever their case and punctuation, but not blank ones', () => {
    const text = coded('text', 't', ['Card lost!', 'new pin', 'card  lost', '', '']);
    expect([...repeatedRecords(trainingOf([0, 1, 0, 1, 1], [text]), false)!]).toEqual([0, -1, 0, -1, -1]);
  });

  it('are rows equal in many numbers, or in many categories', () => {
    const fine = times(3, (at) => numbers(`n${at}`, fourTimes(times(100, random))));
    const coarse = times(30, (at) => coded('category', `c${at}`, fourTimes(times(100, () => `v${pick(2)}`))));
    for (const columns of [fine, coarse])
      expect([...repeatedRecords(trainingOf(fourTimes(labels), columns), false)!]).toEqual(copies);
  });

  it('are also a row of many numbers that is counted several times', () => {
    const training = trainingOf(
      labels,
      times(5, (at) => numbers(`n${at}`, times(100, random))),
      times(100, () => 4),
    );
    expect([...repeatedRecords(training, true)!]).toEqual([...labels.keys()]);
    expect(repeatedRecords(training, false)).toBeNull();
  });

  it('are not people who match in a few category columns, even ones that say the same', () => {
    const products = times(500, () => pick(20));
    const columns = times(4, (at) =>
      coded(
        'category',
        `c${at}`,
        products.map((product) => `v${product}`),
      ),
    );
    expect(
      repeatedRecords(
        trainingOf(
          products.map((product) => product % 3),
          columns,
        ),
        false,
      ),
    ).toBeNull();
  });

  it('are not people who match by chance in many yes-or-no columns', () => {
    const columns = times(8, (at) =>
      numbers(
        `n${at}`,
        times(5000, () => pick(2)),
      ),
    );
    expect(
      repeatedRecords(
        trainingOf(
          times(5000, () => pick(3)),
          columns,
        ),
        false,
      ),
    ).toBeNull();
  });
});

describe('a group column', () => {
  const sample = (groups: string[], texts: string[]): any => ({
    training: trainingOf(
      groups.map((_, at) => at % 2),
      [coded('text', 't', texts)],
    ),
    weighting: 'none',
    group: coded('category', 'school', groups),
  });

  it('joins with repeated records, and leaves a blank cell alone', () => {
    const { groups } = groupRows(
      sample(['a', 'a', 'b', 'c', 'c', '', 'd'], ['1', '2', '2', '3', '4', '5', '6']),
    );
    expect([...groups!]).toEqual([0, 0, 0, 1, 1, -1, 2]);
  });

  it('decides alone where a common record would chain all groups into one', () => {
    const { groups, notes } = groupRows(sample(['a', 'b', 'c'], ['none', 'none', 'none']));
    expect([...groups!]).toEqual([0, 1, 2]);
    expect(notes[0].code).toBe('groups-share-records');
  });

  it('is refused where it has one value', () => {
    expect(() => groupRows(sample(['a', 'a'], ['1', '2']))).toThrow(/same “school”/);
  });
});
