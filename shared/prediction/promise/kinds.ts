/** A promise covers only rows like those that tested it, so rows come in kinds, and each kind has its own test. */

/** A row's kind is 0, or the sum of those that apply. */
export const [USUAL, ODD, LATER] = [0, 1, 2];
export const KINDS = [USUAL, ODD, LATER, ODD + LATER];

/** The least confidence that is filled in. */
export interface Cutoffs {
  /** By row. Null where all are usual. */
  kinds: Uint8Array | null;
  /** By kind. */
  least: number[];
}
