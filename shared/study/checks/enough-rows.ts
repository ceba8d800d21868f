/** The rule of ten observations for each estimate (Peduzzi and others), counted as Harrell counts them. */
import { sum } from '../../sum';
import { count, figure, plural, quoted } from '../../words/format';
import type { Fitted } from '../fit/fit';
import type { CheckOf } from './result';

const ENOUGH = 10;

/** Rounded down, so that too few never read as enough. */
export const rowsEach = (each: number): string =>
  each < ENOUGH ? figure(Math.floor(10 * each) / 10) : count(Math.floor(each));

export function rowsPerEstimate({ study, likelihood }: Fitted): CheckOf<'rows-per-estimate'> {
  const { response, weights, weighting } = study;
  const totals = response.levels.map(() => 0);
  for (let row = 0; row < weights.length; row++)
    totals[response.codes[row]] += weighting === 'survey' ? 1 : weights[row];
  const [all, rarest] = [sum(totals), Math.min(...totals)];
  const isGraded = response.ordered && totals.length > 2;
  const observations = isGraded ? all - sum(totals.map((total) => total ** 3)) / all ** 2 : rarest;
  const estimates = likelihood.matrix.regressors.length;
  const each = observations / estimates;
  const counted = isGraded
    ? `The rows are worth ${count(observations)} with no ties`
    : `The rarest category, ${quoted(response.levels[totals.indexOf(rarest)])}, has ${plural(observations, 'row')}`;
  const ratio = `${counted}: ${rowsEach(each)} for each of ${plural(estimates, 'estimate')}.`;
  return {
    name: 'rows-per-estimate',
    verdict: each < ENOUGH ? 'concern' : 'fine',
    message:
      each < ENOUGH
        ? `${ratio} With fewer than ${ENOUGH}, odds ratios tend to come out too strong. Use fewer columns, or merge rare values.`
        : ratio,
    mends: each < ENOUGH ? [{ action: 'choose-columns' }] : [],
    observations,
    estimates,
  };
}
