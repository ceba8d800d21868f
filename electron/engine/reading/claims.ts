/**
 * Who reads which part of a text file. The parts come in rounds. In each, the caller works from the first part on and
 * its threads from the last back, until they meet. The caller then joins their parts to its own, while they start on
 * the next round.
 */

import type { ReadPart, TextPlan } from '@shared/reading/text/row-reader';

export interface Assignment {
  plan: TextPlan;
  /** One for each part, in shared memory: 0 until a thread has claimed it. */
  claims: Int32Array;
}

/** Null if the part gave a problem. The caller reads it again, and knows the row's true number. */
export interface Delivery {
  part: number;
  read: ReadPart | null;
}

export const claim = (claims: Int32Array, part: number): boolean => Atomics.exchange(claims, part, 1) === 0;

/** The caller waits once in a round, for the part where they meet, and joins the last round's parts alone. */
const PARTS_IN_ROUND = 24;

/** The order in which the other threads try the parts. The caller is at part 0 before any of them has started. */
export function partsAhead(parts: number): number[] {
  const round = (part: number) => Math.floor((parts - 1 - part) / PARTS_IN_ROUND);
  return Array.from({ length: parts - 1 }, (_, at) => at + 1).sort((a, b) => round(b) - round(a) || b - a);
}
