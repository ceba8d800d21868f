/** A column's different texts. Copies of a text are one point, which weighs as much as their rows. */
import { keyOf } from '../meaning/meanings';
import { scramble } from '../random/random';
import { BLANK, type CodedColumn } from '../table/column';

export interface DistinctTexts {
  texts: string[];
  /** By text: its number of rows. */
  weights: Float64Array;
  /** The rows that have a text, and which one each has. */
  rows: Int32Array;
  places: Int32Array;
}

export function distinctTexts({ codes, levels }: CodedColumn, among: ArrayLike<number>): DistinctTexts {
  const rows = Int32Array.from(among).filter((row) => codes[row] !== BLANK);
  const placeOfCode = new Int32Array(levels.length).fill(-1);
  const texts: string[] = [];
  const places = rows.map((row) => {
    if (placeOfCode[codes[row]] < 0) placeOfCode[codes[row]] = texts.push(levels[codes[row]]) - 1;
    return placeOfCode[codes[row]];
  });
  const weights = new Float64Array(texts.length);
  for (const place of places) weights[place]++;
  return { texts, weights, rows, places };
}

/**
 * Places of texts, drawn by their weights (Efraimidis and Spirakis), until there are `most` or they hold so many
 * characters. The luck of each comes from the text itself, so the order of the rows has no say.
 */
export function sampleOfTexts(
  { texts, weights }: Pick<DistinctTexts, 'texts' | 'weights'>,
  most: number,
  characters = Infinity,
): number[] {
  const waits = weights.map(
    (weight, at) => -Math.log((scramble(keyOf(texts[at])[0]) + 1) / 2 ** 32) / weight,
  );
  const bound = most < waits.length ? waits.slice().sort()[most - 1] : Infinity;
  const drawn: number[] = [];
  waits.forEach((wait, at) => wait <= bound && drawn.push(at));
  let held = 0;
  return drawn
    .sort((a, b) => waits[a] - waits[b])
    .slice(0, most)
    .filter((at) => (held += texts[at].length) - texts[at].length < characters);
}
