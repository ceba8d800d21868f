/** The compiled kernel as TypeScript sees it. Arrays are passed as their addresses, and true and false as 1 and 0. */
import { compiled } from './compiled';

/** Routines that take (task, tasks, …) and may run on any thread. Their arguments are named in assembly/. */
export const routines = [
  'passOverRows',
  'addSlices',
  'copyNumbers',
  'multiplySparse',
  'addVectorSums',
  'copyAsSingles',
  'sumGrams',
  'sumLeverages',
  'sumAllPairs',
  'sumRowProducts',
  'factorBlocks',
  'invertFactor',
  'combine',
  'dot',
  'prepareTail',
  'solveTail',
  'boost',
  'writeLeafCodes',
  'multiplyRows',
  'mixRows',
] as const;
export type Routine = (typeof routines)[number];

/** What a pass over the rows computes, in the order of `Purpose` in assembly/pass.ts. */
export const purposes = ['scores', 'probabilities', 'gradient', 'curvatures'] as const;
export type Purpose = (typeof purposes)[number];

export type Kernel = Record<
  | Routine
  | 'describePass'
  | 'describeVectors'
  | 'describeSingleNumbers'
  | 'assembleCoupled'
  | 'solveBlocks'
  | 'peakArithmetic',
  (...numbers: number[]) => number
>;

export function compileKernel(): WebAssembly.Module {
  return new WebAssembly.Module(Uint8Array.from(atob(compiled), (letter) => letter.charCodeAt(0)));
}

export function startKernel(module: WebAssembly.Module, memory: WebAssembly.Memory): Kernel {
  return new WebAssembly.Instance(module, { env: { memory } }).exports as Kernel;
}
