import incompleteGamma from '@stdlib/math-base-special-gammainc';

/** A 95% interval reaches this many standard errors to either side. */
export const Z_95 = 1.959963984540054;

/** The upper tail itself: one minus the lower tail would round every p below 1e-16 to zero. */
export const chiSquareP = (chiSquare: number, df: number): number =>
  incompleteGamma(chiSquare / 2, df / 2, true, true);

/** Both tails of the normal distribution. */
export const normalP = (z: number): number => chiSquareP(z * z, 1);
