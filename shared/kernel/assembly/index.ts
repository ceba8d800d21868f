/** The kernel's entry points. ../exports.ts describes each one. */
export { describePass } from './layout';
export { passOverRows, addSlices } from './pass';
export { multiplySparse } from './sparse';
export { addVectorSums, copyAsSingles, describeVectors } from './meanings';
export { sumGrams, assembleCoupled } from './gram';
export { sumLeverages } from './leverage';
export { sumAllPairs } from './all-pairs';
export { sumRowProducts } from './row-products';
export { factorBlocks, invertFactor, solveBlocks } from './cholesky';
export { combine, dot } from './vector';
export { prepareTail, solveTail } from './tail';
export { peakArithmetic } from './dense';
export { boost } from './boost/rounds';
export { writeLeafCodes } from './boost/leaves';
export { multiplyRows, mixRows } from './singles';
export { copyNumbers, describeSingleNumbers } from './single-numbers';
