/** Hosmer and Lemeshow's test, and Fagerland and Hosmer's forms of it for several categories and for ordered ones. */
import { sum } from '../../sum';
import { quantile, sorted } from '../../terms/quantiles';
import { figure } from '../../words/format';
import type { Fitted } from '../fit/fit';
import { isRobust } from '../fit/robust';
import { chiSquareP, CLEAR } from '../p-values';
import { pWords } from '../print/numbers';
import { equationOrder } from '../study';
import type { CheckOf, FitGroup, Mend } from './result';

const GROUPS = 10;
/** Where fewer rows than this are expected, the chi-square says too much of a single one. */
const FEWEST_EXPECTED = 1;
/** With enough rows any model fails the test. A share that is off by less than this does no harm. */
const HARMLESS_GAP = 0.02;

/** Tenths of the rows, by the probability of any category but the reference, or by the expected rank. Ties stay together. */
function groupsOf({ study, likelihood, estimate }: Fitted): FitGroup[] {
  const { response, weights } = study;
  const { rows, categories } = likelihood.matrix;
  const { values, width } = likelihood.probabilities(estimate.weights);
  const scores = new Float64Array(rows).map((_, row) => {
    let score = 0;
    if (response.ordered) for (let at = 1; at < categories; at++) score += at * values[row * width + at];
    else score = 1 - values[row * width + categories - 1];
    // Scores that differ by rounding alone are tied.
    return Math.round(score * 1e12);
  });
  const all = sorted(scores, weights);
  const inner = Array.from({ length: GROUPS - 1 }, (_, at) => quantile(all, (at + 1) / GROUPS));
  const zeros = () => new Array<number>(categories).fill(0);
  const groups = Array.from({ length: GROUPS }, () => ({
    observations: 0,
    observed: zeros(),
    expected: zeros(),
  }));
  const order = equationOrder(response);
  for (let row = 0; row < rows; row++) {
    let place = 0;
    while (scores[row] > inner[place]) place++;
    const group = groups[place];
    group.observations += weights[row];
    group.observed[response.codes[row]] += weights[row];
    for (let at = 0; at < categories; at++)
      group.expected[order[at]] += weights[row] * values[row * width + at];
  }
  return groups.filter(({ observations }) => observations > 0);
}

/** `mends` are those that other checks have found for the model's form. */
export function goodnessOfFit(fitted: Fitted, mends: Mend[]): CheckOf<'goodness-of-fit'> {
  const { study } = fitted;
  const name = 'goodness-of-fit';
  const notRun = (message: string) =>
    ({ name, verdict: 'not-run', message, mends: [], test: null, groups: [] }) satisfies CheckOf<typeof name>;
  if (isRobust(study))
    return notRun(
      `The Hosmer–Lemeshow test does not hold for ${study.groups ? 'rows in groups' : 'survey weights'}.`,
    );
  const groups = groupsOf(fitted);
  if (groups.length < 3)
    return notRun('The model gives too few different probabilities for the Hosmer–Lemeshow test.');

  const { levels, ordered } = study.response;
  const df = (groups.length - 2) * (levels.length - 1) + (ordered ? levels.length - 2 : 0);
  const cells = groups.flatMap(({ observations, observed, expected }) =>
    expected.map((own, at) => ({
      expected: own,
      gap: Math.abs(observed[at] - own) / observations,
      part: observed[at] === own ? 0 : (observed[at] - own) ** 2 / own,
    })),
  );
  const chiSquare = sum(cells.map(({ part }) => part));
  const test = { chiSquare, df, p: chiSquareP(chiSquare, df) };
  const cited = `Hosmer–Lemeshow ${pWords(test.p)}`;
  const fine = (message: string) =>
    ({ name, verdict: 'fine', message, mends: [], test, groups }) satisfies CheckOf<typeof name>;
  if (test.p >= CLEAR) return fine(`The model’s probabilities agree with what happened (${cited}).`);

  const sound = cells.filter(({ expected }) => expected >= FEWEST_EXPECTED);
  if (chiSquareP(sum(sound.map(({ part }) => part)), df) >= CLEAR)
    return fine(
      `The model’s probabilities agree with what happened, but for a few rows that it took to be very unlikely. Those alone give ${cited}.`,
    );
  const gap = Math.max(...sound.map((cell) => cell.gap));
  const points = `${figure(100 * gap, 2)} points in a hundred`;
  if (gap < HARMLESS_GAP)
    return fine(
      `The model’s probabilities are off by at most ${points}, which only so many rows could show (${cited}).`,
    );
  return {
    name,
    verdict: 'concern',
    message: `The model’s probabilities are off by up to ${points} (${cited}). It may lack a curve, an interaction or a column.`,
    mends:
      mends.length > 0
        ? mends
        : [{ action: study.columns.length > 1 ? 'choose-interaction' : 'choose-columns' }],
    test,
    groups,
  };
}
