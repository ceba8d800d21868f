/** From fitted weights to the figures that are printed. */
import { contrastOf } from '../design/matrix';
import type { StudyTerm } from '../design/terms';
import { dateScale, readableStep, typicalStep } from '../design/units';
import { applyContrast, type Contrast } from '../fit/algebra';
import { type Fitted, methodOf } from '../fit/fit';
import type { Estimates, FitFigures, TableTerm, Threshold } from '../result';
import { columnNamed, equationOrder, type Study } from '../study';
import { comparisonsOf } from './comparisons';
import { effectsOf, standardErrorOf } from './effects';

/** `budget` is the multiplications that likelihood intervals may take. */
export function estimatesOf(fitted: Fitted, budget: number): Estimates {
  const { response } = fitted.study;
  const { matrix } = fitted.likelihood;
  const classes = response.ordered
    ? [null]
    : equationOrder(response)
        .slice(0, -1)
        .map((at) => response.levels[at]);
  const coefficients = classes.flatMap((name, equation) =>
    [...(response.ordered ? [] : [null]), ...matrix.regressors].map((regressor) => ({
      line: { class: name, column: regressor?.term.name ?? null, level: regressor?.name ?? null },
      contrast: contrastOf(matrix, regressor, equation),
      step:
        regressor && regressor.term.learned.shape !== 'spline'
          ? typicalStep(regressor.term, regressor.feature)
          : 0,
    })),
  );
  const compared = comparisonsOf(fitted);
  const comparisons = classes.flatMap((name, equation) =>
    compared.map(({ line, wanted }) => ({ line: { class: name, ...line }, ...wanted[equation] })),
  );
  const effects = effectsOf(fitted, [...coefficients, ...comparisons], budget);
  return {
    method: methodOf(fitted),
    coefficients: coefficients.map(({ line }, at) => ({ ...line, ...effects[at] })),
    comparisons: comparisons.map(({ line }, at) => ({ ...line, ...effects[coefficients.length + at] })),
  };
}

/** A cut less the intercept; see fit/ordered.ts. */
export function thresholdsOf({ study, likelihood: { matrix }, estimate, covariance }: Fitted): Threshold[] {
  const { levels, ordered } = study.response;
  return (ordered ? levels.slice(1) : []).map((above, cut) => {
    const contrast: Contrast = contrastOf(matrix, null, 0).map(([at, factor]) => [at, -factor]);
    if (cut > 0) contrast.push([matrix.features + cut - 1, 1]);
    return {
      below: levels[cut],
      above,
      estimate: applyContrast(contrast, estimate.weights),
      standardError: standardErrorOf(covariance, contrast),
    };
  });
}

export function fitFigures({ study, likelihood, estimate }: Fitted): FitFigures | null {
  const { observations, weighting } = study;
  if (weighting === 'survey') return null;
  const logLikelihood = likelihood.at(estimate.weights).value;
  const nullLogLikelihood = likelihood.at(likelihood.interceptsAlone()).value;
  const deviance = -2 * logLikelihood;
  const coxSnell = -Math.expm1((2 * (nullLogLikelihood - logLikelihood)) / observations);
  return {
    logLikelihood,
    nullLogLikelihood,
    deviance,
    aic: deviance + 2 * likelihood.size,
    bic: deviance + Math.log(observations) * likelihood.size,
    mcFadden: 1 - logLikelihood / nullLogLikelihood,
    coxSnell,
    nagelkerke: coxSnell / -Math.expm1((2 * nullLogLikelihood) / observations),
  };
}

export function describeTerm(study: Study, term: StudyTerm): TableTerm {
  const { name, learned, column: summary } = term;
  if (learned.shape === 'spline')
    return { name, kind: 'curve', column: learned.columns[0], knots: learned.knots };
  if (learned.shape === 'picks') return { name, kind: 'picks' };
  if (learned.shape === 'interaction') return { name, kind: 'interaction', columns: learned.columns };
  const levels = term.featureNames.map((level) => level ?? name);
  const baseline = term.baseline === null ? null : levels[term.baseline];
  if (summary?.kind === 'category' && baseline !== null) return { name, kind: 'category', levels, baseline };
  if (summary?.kind === 'date') return { name, kind: 'date', ...dateScale(summary) };
  if (summary?.kind === 'number') {
    const column = columnNamed(study, name);
    if (column.kind === 'number')
      return { name, kind: 'number', step: readableStep(term, column, study.rows, summary) };
  }
  return { name, kind: 'other', baseline };
}
