/**
 * Whether each number's link is a straight line in the log odds: Rao's score test of adding its spline. All columns
 * are tested from one information matrix, at the fitted weights, so nothing needs to be fitted again.
 */
import { Cholesky } from '../../kernel/cholesky';
import { capitalised, listed, plural, quoted } from '../../words/format';
import { studyMatrix, type StudyMatrix } from '../design/matrix';
import { fitCost, sizeOf, stepCost } from '../design/size';
import { curveRegressors, type Regressor, type StudyTerm } from '../design/terms';
import { hasCurve, mainEffects } from '../design/values';
import { dot, multiply } from '../fit/algebra';
import { type Fitted, fromRefit, likelihoodOf, methodOf } from '../fit/fit';
import { gradientSpread, isRobust } from '../fit/robust';
import { BENT, chiSquareP } from '../p-values';
import { pWords } from '../print/numbers';
import { courseInWords } from '../show/predictions';
import { equationCount, partOf, spreadPositions, type Study } from '../study';
import type { Bend, CheckOf, ChiSquare } from './result';

/** For the information matrix. Past it, fewer rows are tested, but never fewer than so many for each weight. */
const [MOST_COST, FEWEST_ROWS_EACH] = [4e9, 5];
const MOST_WEIGHTS = 2000;
/** So many bent columns are fitted with their curves, at up to this cost each, to say how they run. */
const [MOST_TRACED, MOST_TRACING_COST] = [3, 2e9];
/** A direction with less than this share of its information left is one that the model already has. */
const REPEATED = 1e-9;

type Candidate = { term: StudyTerm; curve: Regressor[] };

const placesOf = ({ featureOf, equations }: StudyMatrix, regressors: (Regressor | null)[]) =>
  regressors.flatMap((regressor) =>
    Array.from(
      { length: equations },
      (_, equation) => ((regressor && featureOf.get(regressor)) ?? 0) * equations + equation,
    ),
  );

/** uᵀ M⁻ u by elimination, passing over directions whose variance is rounding beside their `scales`. */
function quadraticForm(scores: number[], variances: number[][], scales: number[]): ChiSquare {
  let [chiSquare, df] = [0, 0];
  for (let at = 0; at < scores.length; at++) {
    const pivot = variances[at][at];
    if (!(pivot > REPEATED * scales[at])) continue;
    chiSquare += scores[at] ** 2 / pivot;
    df++;
    for (let later = at + 1; later < scores.length; later++) {
      const factor = variances[later][at] / pivot;
      scores[later] -= factor * scores[at];
      for (let other = at + 1; other < scores.length; other++)
        variances[later][other] -= factor * variances[at][other];
    }
  }
  return { chiSquare, df, p: df > 0 ? chiSquareP(chiSquare, df) : 1 };
}

function scoreTests(fitted: Fitted, study: Study, candidates: Candidate[]): ChiSquare[] {
  const { workspace, matrix: fittedMatrix, size: fittedSize } = fitted.likelihood;
  const own = [null, ...fittedMatrix.regressors];
  const all = [...fittedMatrix.regressors, ...candidates.flatMap(({ curve }) => curve)];
  const matrix = studyMatrix(workspace, study, all, fitted.overlaps);
  const likelihood = likelihoodOf(workspace, study, matrix);
  const { size } = likelihood;
  // An ordered model's cuts stand last.
  const withCuts = (places: number[], length: number) =>
    Array.from({ length: fittedSize }, (_, at) => places[at] ?? length - fittedSize + at);
  const [from, kept] = [
    withCuts(placesOf(fittedMatrix, own), fittedSize),
    withCuts(placesOf(matrix, own), size),
  ];
  const weights = new Float64Array(size);
  for (const [at, place] of kept.entries()) weights[place] = fitted.estimate.weights[from[at]];

  const { gradient } = likelihood.at(weights);
  const information = likelihood.information();
  const lineOf = (place: number) => Float64Array.from(kept, (other) => information[place * size + other]);
  const keptInformation = new Float64Array(fittedSize ** 2);
  for (const [at, place] of kept.entries()) keptInformation.set(lineOf(place), at * fittedSize);
  const factor = new Cholesky(workspace, keptInformation);
  const spread = isRobust(study) ? gradientSpread(likelihood, weights, study.groups) : information;

  return candidates.map(({ curve }) => {
    const tested = placesOf(matrix, curve);
    // Each tested weight's direction, less the part of it that the fitted weights can take up.
    const directions = tested.map((place) => {
      const direction = new Float64Array(size);
      for (const [at, amount] of factor.solve(lineOf(place)).entries()) direction[kept[at]] = -amount;
      direction[place] = 1;
      return direction;
    });
    const pulls = directions.map((direction) => multiply(spread, direction));
    return quadraticForm(
      directions.map((direction) => dot(direction, gradient)),
      directions.map((direction) => pulls.map((pull) => dot(direction, pull))),
      tested.map((place) => spread[place * (size + 1)]),
    );
  });
}

/** The rows that can be afforded. Null where those are too few. */
function rowsToTest(study: Study, regressors: Regressor[]): Study | null {
  const weights = (regressors.length + 1) * equationCount(study.response);
  if (weights > MOST_WEIGHTS) return null;
  const wanted = (study.rows.length * MOST_COST) / stepCost(study, sizeOf(regressors));
  if (wanted >= study.rows.length) return study;
  return wanted < FEWEST_ROWS_EACH * weights
    ? null
    : partOf(study, spreadPositions(study.rows.length, wanted));
}

function traced(fitted: Fitted, { term, curve }: Candidate): string | null {
  const { study, likelihood } = fitted;
  const regressors = [...likelihood.matrix.regressors, ...curve];
  if (fitCost(study, regressors, methodOf(fitted)) > MOST_TRACING_COST) return null;
  return fromRefit(likelihood.workspace, study, regressors, (curved) => courseInWords(curved, term));
}

function messageOf(columns: Bend[]): string {
  const bent = columns.filter((column) => column.bent).sort((a, b) => a.p - b.p);
  if (bent.length === 0) {
    const tested =
      columns.length > 3
        ? `each of the ${plural(columns.length, 'number')}`
        : listed(columns.map(({ column }) => quoted(column)));
    return `A straight line suits ${tested}.`;
  }
  const [{ column, course, p }, ...others] = bent;
  const also =
    others.length > 0
      ? ` ${listed(others.map((other) => quoted(other.column)))} ${others.length > 1 ? 'bend' : 'bends'} too.`
      : '';
  return `A straight line does not suit ${quoted(column)} (${pWords(p)}), so its odds ratio misleads.${course ? ` ${capitalised(course)}.` : ''}${also}`;
}

/** Null where the model has no straight line that could bend. `doubted` columns have wild values, which would pass for a bend. */
export function straightness(fitted: Fitted, doubted: string[]): CheckOf<'straightness'> | null {
  const { study, likelihood } = fitted;
  const { regressors } = likelihood.matrix;
  const candidates = mainEffects(regressors)
    .filter(
      ({ name, baseline }) => baseline === null && !hasCurve(regressors, name) && !doubted.includes(name),
    )
    .map((term) => ({ term, curve: curveRegressors(study, term) }))
    .filter(({ curve }) => curve.length > 0);
  if (candidates.length === 0) return null;
  const name = 'straightness';
  const rows = rowsToTest(study, [...regressors, ...candidates.flatMap(({ curve }) => curve)]);
  if (!rows) {
    const message =
      'The model is too large for its numbers to be tested for bends. A curved link could go unseen.';
    return { name, verdict: 'not-run', message, mends: [{ action: 'choose-columns' }], columns: [] };
  }

  const tests = likelihood.workspace.scoped(() => scoreTests(fitted, rows, candidates));
  const bent = [...tests.keys()]
    .filter((at) => tests[at].p < BENT / tests.length)
    .sort((a, b) => tests[a].p - tests[b].p);
  const columns = candidates.map((candidate, at) => ({
    column: candidate.term.name,
    ...tests[at],
    bent: bent.includes(at),
    course: bent.slice(0, MOST_TRACED).includes(at) ? traced(fitted, candidate) : null,
  }));
  return {
    name,
    verdict: bent.length > 0 ? 'concern' : 'fine',
    message: messageOf(columns),
    mends: bent.map((at) => ({ action: 'add-curve', column: columns[at].column })),
    columns,
  };
}
