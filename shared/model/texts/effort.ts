/** Texts in many categories have a million weights, and the last steps to their optimum change hardly an answer. */
import { passOperations } from '../../kernel/pass';
import { isTextAlone } from '../../terms/words/words';
import { scoreCountOf } from '../model';
import type { Encoded } from '../objective';

/** What a step spends on each weight, beside its pass over the rows. */
const OPERATIONS_A_WEIGHT = 60;
/** About a millisecond. */
export const CHEAP_STEP = 8e6;

/** Shares of the objective that may be left to gain. */
interface Tolerances {
  search: number;
  heldOut: number;
  final: number;
}

/** Vectors are summed in single floats, which allows no more than this. */
const FINE: Tolerances = { search: 1e-3, heldOut: 1e-6, final: 1e-6 };
/** Other columns' weights may lag behind what the steps show. */
const BESIDE_OTHERS: Tolerances = { search: 1e-3, heldOut: 1e-4, final: 1e-5 };
const ROUGH: Tolerances = { search: 1e-2, heldOut: 5e-3, final: 1e-3 };

export function stepOperations({ matrix, learned }: Encoded): number {
  const scores = scoreCountOf(learned);
  return passOperations(matrix, scores) + OPERATIONS_A_WEIGHT * matrix.featureCount * scores;
}

export const hasCostlyTexts = (encoded: Encoded): boolean =>
  encoded.training.texts !== undefined &&
  encoded.matrix.text !== null &&
  stepOperations(encoded) > CHEAP_STEP;

/** Null for a fit that runs to its optimum. */
export function textTolerances(encoded: Encoded): Tolerances | null {
  if (hasCostlyTexts(encoded)) return isTextAlone(encoded.training.columns) ? ROUGH : BESIDE_OTHERS;
  return encoded.matrix.text?.vectors ? FINE : null;
}
