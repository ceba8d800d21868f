/**
 * A dense feature that others nearly repeat is replaced by what they leave unexplained. That changes no probability,
 * and it keeps the digits that the information matrix, which squares the condition number, would lose.
 */
import { BLOCK, type DesignMatrix, numberPlace } from '../../kernel/design-matrix';
import type { Regressor } from './terms';

/** For such a feature: how much of each earlier one to subtract. Null is the intercept. */
export type Overlaps = Map<Regressor, [Regressor | null, number][]>;

/** For each feature that was replaced: how much it now holds of each feature as written. */
export type Residuals = Map<number, Float64Array>;

/** Replaces `feature` by a sum of features, at a mean square of 1. Returns what that sum was divided by. */
function replaceBySum(matrix: DesignMatrix, feature: number, amounts: Float64Array): number {
  const { rows, numberCount, numbers, codeCount, codes } = matrix;
  let squares = 0;
  for (let row = 0; row < rows; row++) {
    const first = numberPlace(numberCount, row, 0);
    let sum = 0;
    for (let at = 0; at <= feature; at++) sum += amounts[at] * numbers[first + at * BLOCK];
    for (let at = row * codeCount; at < (row + 1) * codeCount; at++) sum += amounts[codes[at]];
    numbers[first + feature * BLOCK] = sum;
    squares += sum * sum;
  }
  const scale = Math.sqrt(squares / rows);
  for (let row = 0; row < rows; row++) numbers[numberPlace(numberCount, row, feature)] /= scale;
  return scale;
}

/** `featureOf` is in the order of the features. */
export function residualise(
  matrix: DesignMatrix,
  featureOf: Map<Regressor, number>,
  overlaps: Overlaps,
): Residuals {
  const residuals: Residuals = new Map();
  // Last to first, so that each subtracts earlier features as they were written.
  for (const [regressor, feature] of [...featureOf].reverse()) {
    const overlap = overlaps.get(regressor);
    if (!overlap) continue;
    const amounts = new Float64Array(matrix.featureCount);
    amounts[feature] = 1;
    for (const [other, amount] of overlap) amounts[(other && featureOf.get(other)) ?? 0] -= amount;
    const scale = replaceBySum(matrix, feature, amounts);
    residuals.set(
      feature,
      amounts.map((amount) => amount / scale),
    );
  }
  return residuals;
}
