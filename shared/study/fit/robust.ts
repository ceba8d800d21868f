/** Sandwich covariances V M V, for survey weights and for groups. M is the spread of the gradients. */
import { orderOfValues } from '../../table/value-order';
import type { Groups, Study } from '../study';
import { dot, multiply } from './algebra';
import type { Likelihood } from './likelihood';
import { Multinomial } from './multinomial';

export const isRobust = ({ weighting, groups }: Study): boolean => weighting === 'survey' || groups !== null;

/** Σ g gᵀ · n / (n − 1) over the n groups, with g the sum of a group's gradients. Without groups, each row is one. */
export function spreadByGroup(
  { size, addRowGradient }: Pick<Likelihood, 'size' | 'addRowGradient'>,
  rows: number,
  groups: Groups | null,
): Float64Array {
  const codes = groups?.codes ?? new Int32Array(rows).map((_, row) => row);
  const order = groups ? orderOfValues(Float64Array.from(codes)) : codes;
  const count = groups?.count ?? rows;
  const spread = new Float64Array(size * size);
  const gradient = new Float64Array(size);
  const held = new Int32Array(size);
  for (let at = 0; at < rows; at++) {
    addRowGradient(order[at], gradient);
    if (at + 1 < rows && codes[order[at + 1]] === codes[order[at]]) continue;
    let length = 0;
    for (let place = 0; place < size; place++) if (gradient[place] !== 0) held[length++] = place;
    for (let i = 0; i < length; i++) {
      const [start, factor] = [held[i] * size, (gradient[held[i]] * count) / (count - 1)];
      for (let j = 0; j < length; j++) spread[start + held[j]] += factor * gradient[held[j]];
    }
    gradient.fill(0);
  }
  return spread;
}

/** M at the given weights. */
export function gradientSpread(
  likelihood: Likelihood,
  weights: Float64Array,
  groups: Groups | null,
): Float64Array {
  likelihood.at(weights);
  if (!groups && likelihood instanceof Multinomial) return likelihood.gradientSpread('observed');
  const { size, matrix } = likelihood;
  return spreadByGroup(
    { size, addRowGradient: (row, to) => likelihood.addRowGradient(row, to) },
    matrix.rows,
    groups,
  );
}

export function sandwich(covariance: Float64Array, spread: Float64Array): Float64Array {
  const size = Math.sqrt(covariance.length);
  const robust = new Float64Array(size * size);
  for (let start = 0; start < robust.length; start += size)
    robust.set(multiply(covariance, multiply(spread, covariance.subarray(start, start + size))), start);
  return robust;
}

/**
 * Separated rows have next to no residual, which would make their errors look tiny. So Firth's fit takes the spread
 * that the model expects, times the mean factor by which grouping the rows widens the spread that is seen.
 */
export function firthSpread(
  likelihood: Multinomial,
  weights: Float64Array,
  covariance: Float64Array,
  groups: Groups | null,
) {
  const traceBy = (some: Groups | null) => dot(covariance, gradientSpread(likelihood, weights, some));
  const widening = groups ? Math.max(1, traceBy(groups) / traceBy(null)) : 1;
  likelihood.at(weights);
  return likelihood.gradientSpread('expected').map((entry) => entry * widening);
}
