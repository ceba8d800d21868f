import { expect, it } from 'vitest';
import { seenRows } from '@shared/matching/seen-rows';
import { seededRandom } from '@shared/random/random';
import { times } from '../../fixtures/lists';
import { coded } from '../evaluation/made-up';

function seenIn(kind: 'text' | 'category', trained: string[], file: string[]) {
  const rows = Int32Array.from(trained.keys());
  const seen = seenRows(
    { columns: [coded(kind, 'x', trained)], rows },
    [coded(kind, 'x', file)],
    file.length,
  );
  return seen && [...seen.keys()].filter((row) => seen[row]);
}

it('finds the messages that were learned from, and keeps a new row that says a stock phrase', () => {
  const message = (at: number) =>
    at % 10 === 0 ? 'Thanks' : `Where is the parcel that I sent ${at} days ago?`;
  const file = [...times(50, (at) => message(200 + at)), message(7), message(33)];
  expect(seenIn('text', times(200, message), file)).toEqual([50, 51]);
});

it('tells coarse rows for learned ones only by their order', () => {
  const random = seededRandom(1);
  const people = times(300, () => `kind ${Math.floor(random() * 12)}`);
  expect(seenIn('category', people.slice(0, 200), people.slice(200))).toBeNull();
  expect(seenIn('category', people.slice(0, 200), people.slice(190))).toEqual(times(10, (at) => at));
});
