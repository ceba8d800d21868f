/** A number column cut into categories. A value on a cut point belongs to the band above it. */

import { BLANK } from './column';
import { sharedArray } from './shared-arrays';
import type { Coded } from './type-codes';

const rising = (cuts: readonly number[]): number[] => [...new Set(cuts)].sort((a, b) => a - b);

/** "under 10", "10 to under 20", "20 or more". The same in every locale, since labels and models hold these names. */
function bandNames(cutPoints: readonly number[]): string[] {
  const cuts = rising(cutPoints);
  const above = cuts.map((cut, at) =>
    at + 1 < cuts.length ? `${cut} to under ${cuts[at + 1]}` : `${cut} or more`,
  );
  return [`under ${cuts[0]}`, ...above];
}

function bandOf(value: number, risingCuts: readonly number[]): number {
  let band = 0;
  while (band < risingCuts.length && value >= risingCuts[band]) band++;
  return band;
}

export const bandNameOf = (value: number, cutPoints: readonly number[]): string =>
  bandNames(cutPoints)[bandOf(value, rising(cutPoints))];

export function cutIntoBands(values: Float64Array, cutPoints: readonly number[]): Coded {
  const cuts = rising(cutPoints);
  const codes = sharedArray(Int32Array, values.length);
  for (let row = 0; row < values.length; row++) {
    codes[row] = Number.isNaN(values[row]) ? BLANK : bandOf(values[row], cuts);
  }
  return { codes, levels: bandNames(cuts) };
}
