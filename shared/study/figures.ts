/** From fitted weights to the figures that are printed. */
import { contrastOf, equationOrder, type TableDesign } from './study/design';
import type { Likelihood } from './fit/likelihood';
import { applyContrast, multiply, timesContrast } from './fit/matrix';
import type { Estimate } from './fit/newton';
import { normalP, Z_95 } from './p-values';
import type { Coefficient, FitFigures, TableColumn } from './result';
import { isFactor, type Predictor, type Study } from './study/study';
import { dateScale, readableStep } from './study/terms';

export function coefficientsOf({ outcome }: Study, design: TableDesign, fitted: Estimate): Coefficient[] {
  const levels = equationOrder(outcome).slice(0, -1);
  return levels.flatMap((level, equation) =>
    [null, ...design.terms].map((term) => {
      const contrast = contrastOf(design, term, equation);
      const estimate = applyContrast(contrast, fitted.weights);
      const standardError = Math.sqrt(applyContrast(contrast, timesContrast(fitted.covariance, contrast)));
      const z = estimate / standardError;
      return {
        class: outcome.levels[level],
        column: term?.predictor.name ?? null,
        level: term && 'level' in term ? term.predictor.levels[term.level] : null,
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
  const { size, design } = likelihood;
  likelihood.at(weights);
  const spread = likelihood.gradientSpread(separated ? 'expected' : 'observed');
  const robust = new Float64Array(size * size);
  for (let start = 0; start < robust.length; start += size)
    robust.set(multiply(covariance, multiply(spread, covariance.subarray(start, start + size))), start);
  return robust.map((entry) => (entry * design.rows) / (design.rows - 1));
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

export function describeColumn(predictor: Predictor): TableColumn {
  const { name } = predictor;
  if (isFactor(predictor))
    return {
      name,
      kind: 'category',
      levels: predictor.levels,
      baseline: predictor.levels[predictor.baseline],
    };
  return predictor.kind === 'date'
    ? { name, kind: 'date', unit: dateScale(predictor).unit }
    : { name, kind: 'number', step: readableStep(predictor) };
}
