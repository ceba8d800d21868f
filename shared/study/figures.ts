/** From fitted weights to the figures that are printed. */
import { contrastOf, type StudyMatrix } from './design/matrix';
import type { StudyTerm } from './design/terms';
import { dateScale, readableStep } from './design/units';
import { applyContrast, multiply, timesContrast } from './fit/algebra';
import type { Likelihood } from './fit/likelihood';
import type { Estimate } from './fit/newton';
import { normalP, Z_95 } from './p-values';
import type { Coefficient, FitFigures, TableTerm } from './result';
import { columnNamed, equationOrder, type Study } from './study';

export function coefficientsOf({ response }: Study, matrix: StudyMatrix, fitted: Estimate): Coefficient[] {
  const levels = equationOrder(response).slice(0, -1);
  return levels.flatMap((level, equation) =>
    [null, ...matrix.regressors].map((regressor) => {
      const contrast = contrastOf(matrix, regressor, equation);
      const estimate = applyContrast(contrast, fitted.weights);
      const standardError = Math.sqrt(applyContrast(contrast, timesContrast(fitted.covariance, contrast)));
      const z = estimate / standardError;
      return {
        class: response.levels[level],
        column: regressor?.term.name ?? null,
        level: regressor?.name ?? null,
        ...{ estimate, standardError, z, wald: z * z, p: normalP(z) },
        oddsRatio: Math.exp(estimate),
        low: Math.exp(estimate - Z_95 * standardError),
        high: Math.exp(estimate + Z_95 * standardError),
      };
    }),
  );
}

/**
 * The sandwich V M V · n / (n − 1), with M the spread of the rows' gradients. Separated rows have next to no
 * residual, which would make their errors look tiny, so Firth's fit takes the spread that the model expects.
 */
export function robustCovariance(
  likelihood: Likelihood,
  { weights, covariance }: Estimate,
  separated: boolean,
): Float64Array {
  const { size, matrix } = likelihood;
  likelihood.at(weights);
  const spread = likelihood.gradientSpread(separated ? 'expected' : 'observed');
  const robust = new Float64Array(size * size);
  for (let start = 0; start < robust.length; start += size)
    robust.set(multiply(covariance, multiply(spread, covariance.subarray(start, start + size))), start);
  return robust.map((entry) => (entry * matrix.rows) / (matrix.rows - 1));
}

export function fitFigures(
  { observations }: Study,
  likelihood: Likelihood,
  weights: Float64Array,
): FitFigures {
  const logLikelihood = likelihood.at(weights).value;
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
  const { name, column: summary } = term;
  const levels = term.featureNames.map((level) => level ?? name);
  const baseline = term.baseline === null ? null : levels[term.baseline];
  if (summary?.kind === 'category' && baseline !== null) return { name, kind: 'category', levels, baseline };
  if (summary?.kind === 'date') return { name, kind: 'date', unit: dateScale(summary).unit };
  if (summary?.kind === 'number') {
    const column = columnNamed(study, name);
    if (column.kind === 'number')
      return { name, kind: 'number', step: readableStep(column, study.rows, summary) };
  }
  return { name, kind: 'other', baseline };
}
