import { expect, test } from 'vitest';
import { keptApart, palette, paletteColour } from '@shared/words/colours';

test('36 categories have 36 colours, and the first 12 are the palette’s own', () => {
  const colours = Array.from({ length: 36 }, (_, place) => paletteColour(place));
  expect(new Set(colours).size).toBe(36);
  expect(colours.slice(0, 12)).toEqual(palette);
  for (const colour of colours) expect(colour).toMatch(/^#[0-9a-f]{6}$/);
});

test('any three categories of a chart differ plainly, whatever their lightness', () => {
  function channels(colour: string) {
    const values = [...Buffer.from(colour.slice(1), 'hex')];
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => (value - low) / (high - low));
  }
  const gap = (one, other) =>
    Math.max(...channels(one).map((value, at) => Math.abs(value - channels(other)[at])));
  let least = Infinity;
  for (let first = 0; first < 36; first++)
    for (let second = first; second < 36; second++)
      for (let third = second; third < 36; third++) {
        const [a, b, c] = keptApart([first, second, third].map(paletteColour));
        least = Math.min(least, gap(a, b), gap(a, c), gap(b, c));
      }
  expect(least).toBeGreaterThan(0.5);
});

test('colours that are far enough apart stay', () => {
  const colours = [0, 1, 3].map(paletteColour);
  expect(keptApart(colours)).toEqual(colours);
});
