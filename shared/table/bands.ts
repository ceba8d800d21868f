/** A number column cut into categories. A value on a cut point belongs to the band above it. */

import { BLANK } from './column';
import { sharedArray } from './shared-arrays';
import type { Coded } from './type-codes';

export const risingCuts = (cuts: readonly number[]): number[] => [...new Set(cuts)].sort((a, b) => a - b);

/** "under 10", "10 to under 20", "20 or more". The same in every locale, since labels and models hold these names. */
export function bandNames(cutPoints: readonly number[], write: (cut: number) => string = String): string[] {
  const cuts = risingCuts(cutPoints).map((cut) => write(cut));
  const above = cuts.map((cut, at) =>
    at + 1 < cuts.length ? `${cut} to under ${cuts[at + 1]}` : `${cut} or more`,
  );
  return [`under ${cuts[0]}`, ...above];
}

function bandOf(value: number, cuts: readonly number[]): number {
  let band = 0;
  while (band < cuts.length && value >= cuts[band]) band++;
  return band;
}

export const bandNameOf = (value: number, cutPoints: readonly number[]): string =>
  bandNames(cutPoints)[bandOf(value, risingCuts(cutPoints))];

export function cutIntoBands(values: Float64Array, cutPoints: readonly number[]): Coded {
  const cuts = risingCuts(cutPoints);
  const codes = sharedArray(Int32Array, values.length);
  for (let row = 0; row < values.length; row++) {
    codes[row] = Number.isNaN(values[row]) ? BLANK : bandOf(values[row], cuts);
  }
  return { codes, levels: bandNames(cuts) };
}
