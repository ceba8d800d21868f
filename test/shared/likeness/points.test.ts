import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorkspace } from '@shared/kernel/workspace';
import { ENGLISH_ENCODER, knowsLanguage } from '@shared/likeness/language';
import { mainAxes } from '@shared/likeness/main-axes';
import { neighboursOf } from '@shared/likeness/neighbours';
import {
  dotProduct,
  mixed,
  pointAt,
  productsOf,
  transposed,
  transposedMixture,
  zeroPoints,
} from '@shared/likeness/points';
import { normal, seededRandom } from '@shared/random/random';
import { builtInEncoder } from '../../../electron/encoder/folder';

const workspace = createWorkspace();
function randomPoints(count: number, size: number, seed: number) {
  const [points, random] = [zeroPoints(count, size), seededRandom(seed)];
  points.values.forEach((_, at) => (points.values[at] = normal(random)));
  return points;
}
const sizes = fc.integer({ min: 1, max: 13 });

test('the kernel’s products and mixtures are the plain sums, in any shape', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 140 }), sizes, sizes, (rows, others, size) => {
      const [a, b] = [randomPoints(rows, size, 1), randomPoints(others, size, 2)];
      const products = productsOf(workspace, a, b);
      const wanted = products.values.map((_, at) =>
        dotProduct(pointAt(a, Math.floor(at / others)), pointAt(b, at % others)),
      );
      expect(Math.max(...wanted.map((value, at) => Math.abs(value - products.values[at])))).toBeLessThan(
        1e-4,
      );

      // Bᵀ as compressed rows, times the products' transpose.
      const starts = Array.from({ length: others + 1 }, (_, row) => row * size);
      const asMixture = { starts, indexes: Array.from(b.values, (_, at) => at % size), weights: b.values };
      const got = mixed(workspace, transposedMixture(asMixture, size), transposed(products));
      const plain = productsOf(workspace, transposed(b), products);
      expect(Math.max(...plain.values.map((value, at) => Math.abs(value - got.values[at])))).toBeLessThan(
        1e-3,
      );
    }),
    { numRuns: 25, seed: 1 },
  );
});

test('neighbours are those that sorting finds', () => {
  const points = randomPoints(150, 7, 3);
  const { places } = neighboursOf(workspace, points, 5);
  for (let own = 0; own < points.count; own++) {
    const likeness = (other: number) => dotProduct(pointAt(points, own), pointAt(points, other));
    const others = [...Array(points.count).keys()].filter((other) => other !== own);
    expect([...places.subarray(5 * own, 5 * own + 5)]).toEqual(
      others.sort((a, b) => likeness(b) - likeness(a)).slice(0, 5),
    );
  }
});

test('rows that lie in a few directions keep their products on the main axes', () => {
  const rows = productsOf(workspace, randomPoints(40, 3, 4), randomPoints(20, 3, 5));
  const gram = productsOf(workspace, transposed(rows), transposed(rows));
  const axes = mainAxes(workspace, 20, 8, (rough) => productsOf(workspace, gram, transposed(rough)));
  const placed = productsOf(workspace, rows, transposed(axes));
  const after = productsOf(workspace, placed, placed).values;
  productsOf(workspace, rows, rows).values.forEach((value, at) => expect(after[at]).toBeCloseTo(value, 0));
});

test.each([
  [true, ['Where is my card?', 'I would like to close the account']],
  [
    true,
    [
      'slow delivery',
      'price',
      'AMAZON MKTPLACE',
      '😀',
      'a la carte menu',
      'friendly staff',
      'too noisy',
      'wifi',
    ],
  ],
  [false, ['Wo ist meine Karte?', 'Ich möchte das Konto schließen']],
  [false, ['¿Dónde está mi tarjeta?', 'Quiero cerrar la cuenta de mi hijo']],
  [false, ['我的卡在哪里', '播放Spotify上的音乐和歌曲']],
  [false, ['Где моя карта?']],
])('the built-in encoder knows the language (%s) of %j, and another encoder is trusted', (known, texts) => {
  expect(builtInEncoder.name).toBe(ENGLISH_ENCODER);
  expect(knowsLanguage(builtInEncoder, texts)).toBe(known);
  expect(knowsLanguage({ id: 'other', name: 'multilingual' }, texts)).toBe(true);
});
