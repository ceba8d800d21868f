/**
 * Brant's test: a yes/no model is fitted at each cut between the categories, and a Wald test asks whether their slopes
 * are the same. Two cuts' gradients have the covariance Σ w · pₗ (1 − pⱼ) · x xᵀ, with p the probability of being above
 * the lower cut j and the higher cut l.
 */
import { sum } from '../../sum';
import { listed, quoted } from '../../words/format';
import { contrastOf } from '../design/matrix';
import { type Regressor, regressorsOf, termsOf } from '../design/terms';
import type { Contrast } from '../fit/algebra';
import type { Fitted } from '../fit/fit';
import { Multinomial } from '../fit/multinomial';
import { type Estimate, maximumLikelihood } from '../fit/newton';
import { Restriction } from '../fit/restriction';
import { sandwich, spreadByGroup } from '../fit/robust';
import { CLEAR, waldP } from '../p-values';
import { pWords } from '../print/numbers';
import type { CheckOf, ChiSquare } from './result';

const MOST_WEIGHTS = 800;
/** A cut with fewer rows on one side than this, for each feature, would make the test cry wolf. */
const FEWEST_ROWS_EACH = 3;

interface Cut extends Estimate {
  likelihood: Multinomial;
}

/** Those with enough rows on both sides, and finite estimates. */
function fitCuts({ study, likelihood: { workspace, matrix } }: Fitted): Cut[] {
  return study.response.levels.slice(1).flatMap((_, cut) => {
    const labels = matrix.labels.map((label) => Number(label <= cut));
    const counts = study.weighting === 'counts' ? matrix.weights : matrix.weights.map(() => 1);
    const below = sum(counts.filter((_, row) => labels[row]));
    if (Math.min(below, sum(counts) - below) < FEWEST_ROWS_EACH * matrix.features) return [];
    const likelihood = new Multinomial(workspace, { ...matrix, labels, categories: 2 });
    const maximum = maximumLikelihood(likelihood);
    return maximum.finite ? { ...maximum, likelihood } : [];
  });
}

/** Of all cuts' weights, one cut after another. */
function jointCovariance({ study, likelihood: { matrix } }: Fitted, cuts: Cut[]): Float64Array {
  const { features, rows, weights } = matrix;
  const size = cuts.length * features;
  const put = (whole: Float64Array, block: Float64Array, j: number, l: number) => {
    for (let at = 0; at < features; at++)
      whole.set(
        block.subarray(at * features, (at + 1) * features),
        (j * features + at) * size + l * features,
      );
  };
  const separate = new Float64Array(size * size);
  for (const [at, { covariance }] of cuts.entries()) put(separate, covariance, at, at);

  if (study.groups) {
    for (const cut of cuts) cut.likelihood.at(cut.weights);
    const addRowGradient = (row: number, to: Float64Array) =>
      cuts.forEach(({ likelihood }, at) => likelihood.addRowGradient(row, to.subarray(at * features)));
    return sandwich(separate, spreadByGroup({ size, addRowGradient }, rows, study.groups));
  }
  const above = cuts.map((cut) => {
    const { values, width } = cut.likelihood.probabilities(cut.weights);
    return weights.map((_, row) => values[row * width]);
  });
  const power = study.weighting === 'survey' ? 2 : 1;
  const spread = new Float64Array(size * size);
  for (let l = 0; l < cuts.length; l++)
    for (let j = 0; j <= l; j++) {
      const block = cuts[0].likelihood.crossProducts(
        weights.map((weight, row) => weight ** power * above[l][row] * (1 - above[j][row])),
      );
      put(spread, block, j, l);
      put(spread, block, l, j);
    }
  return sandwich(separate, spread);
}

/** Null unless the outcome is ordered, with three categories or more. */
export function proportionalOdds(fitted: Fitted): CheckOf<'proportional-odds'> | null {
  const { study, likelihood } = fitted;
  const { workspace, matrix } = likelihood;
  if (!study.response.ordered || matrix.categories < 3) return null;
  const name = 'proportional-odds';
  const notRun = (why: string): CheckOf<typeof name> => {
    const message = `Whether one odds ratio holds at every step cannot be tested: ${why}.`;
    return {
      name,
      verdict: 'not-run',
      message,
      mends: [{ action: 'choose-columns' }],
      test: null,
      cuts: 0,
      columns: [],
    };
  };
  if ((matrix.categories - 1) * matrix.features > MOST_WEIGHTS) return notRun('the model is too large');

  return workspace.scoped(() => {
    const cuts = fitCuts(fitted);
    if (cuts.length < 2)
      return notRun(
        'too few rows lie at the ends of the scale, for so many columns or for their rare values',
      );
    const weights = Float64Array.from(cuts.flatMap((cut) => [...cut.weights]));
    const covariance = jointCovariance(fitted, cuts);
    function testOf(regressors: Regressor[]): ChiSquare {
      const contrasts = regressors.flatMap((regressor) => {
        const slope = contrastOf(matrix, regressor, 0);
        return cuts.slice(1).map((_, cut) =>
          slope.flatMap(([at, factor]): Contrast => [
            [at, -factor],
            [at + (cut + 1) * matrix.features, factor],
          ]),
        );
      });
      const chiSquare = new Restriction(workspace, contrasts, weights.length, covariance).wald(weights);
      return { chiSquare, df: contrasts.length, p: waldP(chiSquare, contrasts.length, study.groups) };
    }
    const test = testOf(matrix.regressors);
    if (Number.isNaN(test.p)) return notRun('the groups are too few');

    const terms = termsOf(matrix.regressors);
    const columns = terms.map((term) => ({
      column: term.name,
      ...testOf(regressorsOf([term], matrix.regressors)),
    }));
    const culprits = columns.filter(({ p }) => p < CLEAR / columns.length).sort((a, b) => a.p - b.p);
    const where =
      culprits.length > 0
        ? ` for ${listed(
            culprits.map(({ column }) => quoted(column)),
            3,
          )}`
        : '';
    const fails = test.p < CLEAR;
    return {
      name,
      verdict: fails ? 'concern' : 'fine',
      message: fails
        ? `The odds ratios differ from step to step of the scale${where} (Brant’s test, ${pWords(test.p)}), so each is only an average.`
        : `One odds ratio holds at every step of the scale (Brant’s test, ${pWords(test.p)}).`,
      mends: fails ? [{ action: 'drop-order' }] : [],
      ...{ test, cuts: cuts.length, columns },
    };
  });
}
