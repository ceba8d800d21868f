/** The way back from the weights of the fitted features to the estimates that a person reads. */
import type { Scaling } from '../../terms/shape';
import { shapeOf } from '../../terms/shapes';
import type { Contrast } from '../fit/algebra';
import type { Residuals } from './residualise';
import type { Regressor } from './terms';
import { originAndUnitOf } from './units';

/** Over one equation's features. Null is the intercept. */
export interface Contrasts {
  /** The weight of the feature as its shape writes it. */
  asWritten: Map<Regressor | null, Contrast>;
  /** The same with the shape's standardising undone. */
  ownUnits: Map<Regressor | null, Contrast>;
}

const UNSCALED: Scaling = { centre: 0, spread: 1 };

function writtenContrast(feature: number, residuals: Residuals): Contrast {
  const contrast: Contrast = residuals.has(feature) ? [] : [[feature, 1]];
  for (const [residual, amounts] of residuals)
    if (amounts[feature] !== 0) contrast.push([residual, amounts[feature]]);
  return contrast;
}

/**
 * A feature is (x − centre) / spread, and its line counts u = (x − origin) / unit. So its weight w stands for
 * w · unit / spread on u, and for w · (origin − centre) / spread on the intercept.
 */
export function contrastsOf(featureOf: Map<Regressor, number>, residuals: Residuals): Contrasts {
  const writtenIntercept = writtenContrast(0, residuals);
  const asWritten: Contrasts['asWritten'] = new Map([[null, writtenIntercept]]);
  const ownUnits: Contrasts['ownUnits'] = new Map();
  const intercept = new Map(writtenIntercept);
  for (const [regressor, feature] of featureOf) {
    const { learned, column, summaries } = regressor.term;
    const { centre, spread } = shapeOf(learned).scaling?.(learned, regressor.feature) ?? UNSCALED;
    // A date's curve is in the same unit as its line.
    const { origin, unit } =
      learned.shape === 'spline' ? { ...originAndUnitOf(summaries[0]), origin: 0 } : originAndUnitOf(column);
    const written = writtenContrast(feature, residuals);
    asWritten.set(regressor, written);
    ownUnits.set(
      regressor,
      written.map(([at, factor]) => [at, (factor * unit) / spread]),
    );
    if (origin === centre) continue;
    for (const [at, factor] of written)
      intercept.set(at, (intercept.get(at) ?? 0) + (factor * (origin - centre)) / spread);
  }
  ownUnits.set(null, [...intercept]);
  return { asWritten, ownUnits };
}
