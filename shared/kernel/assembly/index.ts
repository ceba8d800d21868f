/** The kernel's entry points. ../exports.ts describes each one. */
export { describePass } from './layout';
export { passOverRows, addSlices } from './pass';
export { multiplySparse } from './sparse';
export { sumGrams, assembleCoupled } from './gram';
export { factorBlocks, solveBlocks } from './cholesky';
export { combine, dot, invertCurvatures, precondition } from './vector';
export { peakArithmetic } from './dense';
