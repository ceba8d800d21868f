import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sortRows } from '@shared/grid/sort';
import { seededRandom } from '@shared/random/random';
import { inNaturalOrder } from '@shared/table/natural-order';

const PIECES = ['a', 'B', 'z', 'é', 'ß', '中', ' ', '-', '.', '_', '0', '00', '7', '12', '1e5', '999'];

/** Enough different texts that they are first put in a rough order. */
function manyTexts(seed: number, start: string): string[] {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const text = () =>
    start + Array.from({ length: 1 + below(6) }, () => PIECES[below(PIECES.length)]).join('');
  return [...new Set(Array.from({ length: 4000 }, text))];
}

const forManyTexts = (check: (texts: string[]) => void) =>
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom('', 'INV-20', '-'), (seed, start) => check(manyTexts(seed, start))),
    { seed: 7, numRuns: 9 },
  );

test('numbers go by value and before words, and words ignore case and accents', () => {
  const ordered = ['-10', '-2.5', '0', '2', '10', '1e2', 'Éclair', 'item 2', 'Item 10', 'zoo'];
  expect(inNaturalOrder([...ordered].reverse())).toEqual(ordered);
});

test('many names stand in the order that each two of them have alone', () => {
  forManyTexts((texts) => {
    const ordered = inNaturalOrder(texts);
    expect(new Set(ordered)).toEqual(new Set(texts));
    const swapped = ordered.slice(1).filter((name, at) => inNaturalOrder([name, ordered[at]])[1] !== name);
    expect(swapped).toEqual([]);
  });
});

test('many texts sort as the collator alone sorts them', () => {
  forManyTexts((levels) => {
    const codes = Int32Array.from(levels.keys());
    const sorted = sortRows(codes, { kind: 'text', name: 'a', codes, levels }, false);
    expect(Array.from(sorted, (row) => levels[row])).toEqual(
      [...levels].sort(new Intl.Collator(undefined, { numeric: true }).compare),
    );
  });
});
