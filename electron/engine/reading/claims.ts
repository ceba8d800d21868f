/** Who reads which part of a text file. The caller works from the first part on and its threads from the last back, until they meet. */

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
