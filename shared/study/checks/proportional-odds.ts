/**
 * Brant's test: a yes/no model is fitted at each cut between the categories, and a Wald test asks whether their slopes
 * are the same. Two cuts' gradients have the covariance Σ w · pₗ (1 − pⱼ) · x xᵀ, with p the probability of being above
 * the lower cut j and the higher cut l.
 *
 * In a few hundred rows that test raises up to three times too many alarms. So it is reported, but a concern is raised
 * only where its robust form, from the gradients as they fell, bears it out.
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

/** The robust form's p must be below this. Past its cost the rows are so many that the usual form serves. */
const [BORNE_OUT, MOST_ROBUST_COST] = [0.01, 2e9];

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

function putBlock(whole: Float64Array, block: Float64Array, j: number, l: number): void {
  const [size, features] = [Math.sqrt(whole.length), Math.sqrt(block.length)];
  for (let at = 0; at < features; at++)
    whole.set(block.subarray(at * features, (at + 1) * features), (j * features + at) * size + l * features);
}

/** Of all cuts' gradients, one cut after another, as their models expect it. */
function expectedSpread({ study, likelihood: { matrix } }: Fitted, cuts: Cut[]): Float64Array {
  const { features, weights } = matrix;
  const above = cuts.map((cut) => {
    const { values, width } = cut.likelihood.probabilities(cut.weights);
    return weights.map((_, row) => values[row * width]);
  });
  const factors = study.weighting === 'survey' ? weights.map((weight) => weight * weight) : weights;
  const spread = new Float64Array((cuts.length * features) ** 2);
  for (let l = 0; l < cuts.length; l++)
    for (let j = 0; j <= l; j++) {
      const block = cuts[0].likelihood.crossProducts(
        factors.map((factor, row) => factor * above[l][row] * (1 - above[j][row])),
      );
      putBlock(spread, block, j, l);
      putBlock(spread, block, l, j);
    }
  return spread;
}

/** The same as it fell. */
function observedSpread({ study, likelihood: { matrix } }: Fitted, cuts: Cut[]): Float64Array {
  const { features, rows, weights } = matrix;
  for (const cut of cuts) cut.likelihood.at(cut.weights);
  function addRowGradient(row: number, to: Float64Array): void {
    for (const [at, { likelihood }] of cuts.entries())
      likelihood.addRowGradient(row, to.subarray(at * features));
    // A count stands for so many rows, which are each a group of their own.
    if (study.weighting === 'counts' && !study.groups)
      for (let at = 0; at < to.length; at++) to[at] /= Math.sqrt(weights[row]);
  }
  return spreadByGroup({ size: cuts.length * features, addRowGradient }, rows, study.groups);
}

/** Gives the test of any regressors' slopes. */
function testerOf({ study, likelihood: { workspace, matrix } }: Fitted, cuts: Cut[], spread: Float64Array) {
  const weights = Float64Array.from(cuts.flatMap((cut) => [...cut.weights]));
  const separate = new Float64Array(spread.length);
  for (const [at, cut] of cuts.entries()) putBlock(separate, cut.covariance, at, at);
  const covariance = sandwich(separate, spread);
  return (regressors: Regressor[]): ChiSquare => {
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
  };
}

function isBorneOut(fitted: Fitted, cuts: Cut[], { p }: ChiSquare): boolean {
  const { rows, features, regressors } = fitted.likelihood.matrix;
  if (p >= CLEAR) return false;
  if (fitted.study.groups || rows * (cuts.length * features) ** 2 > MOST_ROBUST_COST) return p < BORNE_OUT;
  return testerOf(fitted, cuts, observedSpread(fitted, cuts))(regressors).p < BORNE_OUT;
}

function messageOf(test: ChiSquare, fails: boolean, culprits: string[]): string {
  const cited = `Brant’s test, ${pWords(test.p)}`;
  const where = culprits.length > 0 ? ` for ${listed(culprits.map(quoted), 3)}` : '';
  if (fails)
    return `The odds ratios differ from step to step of the scale${where} (${cited}), so each is only an average.`;
  if (test.p >= CLEAR) return `One odds ratio holds at every step of the scale (${cited}).`;
  return `There is a weak sign that the odds ratios differ from step to step of the scale (${cited}). That test raises many false alarms, and a stricter one does not bear it out.`;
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
    const testOf = testerOf(fitted, cuts, (study.groups ? observedSpread : expectedSpread)(fitted, cuts));
    const test = testOf(matrix.regressors);
    if (Number.isNaN(test.p)) return notRun('the groups are too few');

    const terms = termsOf(matrix.regressors);
    const columns = terms.map((term) => ({
      column: term.name,
      ...testOf(regressorsOf([term], matrix.regressors)),
    }));
    const culprits = columns.filter(({ p }) => p < CLEAR / columns.length).sort((a, b) => a.p - b.p);
    const fails = isBorneOut(fitted, cuts, test);
    return {
      name,
      verdict: fails ? 'concern' : 'fine',
      message: messageOf(
        test,
        fails,
        culprits.map(({ column }) => column),
      ),
      mends: fails ? [{ action: 'drop-order' }] : [],
      test,
      cuts: cuts.length,
      columns,
    };
  });
}
