import incompleteBeta from '@stdlib/math-base-special-betainc';
import incompleteGamma from '@stdlib/math-base-special-gammainc';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';

/** A 95% interval reaches this many standard errors to either side. */
export const Z_95 = 1.959963984540054;

/** A p below this is clear, in step with the 95% intervals. */
export const CLEAR = 0.05;

/** A column is bent where its p, times the number tested, is below this. Score tests run a little high in small samples. */
export const BENT = 0.03;

/** The upper tail itself: one minus the lower tail would round every p below 1e-16 to zero. */
export const chiSquareP = (chiSquare: number, df: number): number =>
  incompleteGamma(chiSquare / 2, df / 2, true, true);

/** Both tails of the normal distribution. */
export const normalP = (z: number): number => chiSquareP(z * z, 1);

/** The upper tail of F. */
export const fP = (f: number, df: number, errorDf: number): number =>
  incompleteBeta(errorDf / (errorDf + df * f), errorDf / 2, df / 2);

/** A covariance that is made from a few groups is itself uncertain, which Korn and Graubard's F allows for. */
export function waldP(chiSquare: number, df: number, groups: { count: number } | null): number {
  if (!groups) return chiSquareP(chiSquare, df);
  const errorDf = groups.count - df;
  return errorDf > 0 ? fP((chiSquare * errorDf) / (df * (groups.count - 1)), df, errorDf) : NaN;
}

/** How many standard errors a 95% interval reaches, in step with `waldP`. */
export const reachOf = (groups: { count: number } | null): number =>
  groups ? tQuantile(0.975, groups.count - 1) : Z_95;
