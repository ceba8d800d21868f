/**
 * What a pass over the rows reads and writes. Every `usize` is an address or a count.
 *
 * Rows come in blocks of 64, the last one filled up with rows of weight 0.
 * Weights, scores and answers hold `width` doubles for each feature or row: 1, or the scores rounded up to even.
 */
export const BLOCK: usize = 64;
export const RUN_BYTES: usize = BLOCK << 3;
/** So many number features of a block fill half of the first-level cache. */
export const PANEL: usize = 32;

@unmanaged
export class Pass {
  blocks: usize;
  /** Per block, one run of 64 doubles for each number feature. The first is the intercept's ones. */
  numbers: usize;
  numberCount: usize;
  /** Per row, the feature that each category column sets. */
  codes: usize;
  codeCount: usize;
  /** Sparse matrices, or 0 without text: rows × features for word pairs, and rows × distinct words. */
  pairs: usize;
  words: usize;
  scoreCount: usize;
  width: usize;
  softmax: bool;
  /** Per row, up to `mostLabels` scores that should be high, and then -1. A lone score has 0 for yes and -1 for no. */
  labels: usize;
  mostLabels: usize;
  rowWeights: usize;
  /** Per row, left by a gradient pass: probabilities under softmax, and w·p·(1 − p) under sigmoids. */
  answers: usize;
  /** With text only: the residuals of every row, followed by the scores of every distinct word. */
  residuals: usize;
  /** Per task: the loss and a spare, `width` doubts, `summed` × `width` sums, and scratch for one block. */
  slices: usize;
  sliceBytes: usize;
  /** The features before the text, whose gradient each task sums for itself. */
  summed: usize;
  /** Rows × `vectorCount` singles, a multiple of 4: the texts' vectors. */
  vectors: usize;
  vectorCount: usize;
  /** Their weights on the way forward, and the residuals on the way back. */
  singles: usize;
  /** The numbers and their weights for single-numbers.ts, or 0 for a pass in doubles. */
  singleNumbers: usize;
  singleWeights: usize;
}

export function describePass(
  pass: Pass,
  blocks: usize,
  numbers: usize,
  numberCount: usize,
  codes: usize,
  codeCount: usize,
  pairs: usize,
  words: usize,
  scoreCount: usize,
  width: usize,
  softmax: bool,
  labels: usize,
  mostLabels: usize,
  rowWeights: usize,
  answers: usize,
  residuals: usize,
  slices: usize,
  sliceBytes: usize,
  summed: usize,
): void {
  pass.blocks = blocks;
  pass.numbers = numbers;
  pass.numberCount = numberCount;
  pass.codes = codes;
  pass.codeCount = codeCount;
  pass.pairs = pairs;
  pass.words = words;
  pass.scoreCount = scoreCount;
  pass.width = width;
  pass.softmax = softmax;
  pass.labels = labels;
  pass.mostLabels = mostLabels;
  pass.rowWeights = rowWeights;
  pass.answers = answers;
  pass.residuals = residuals;
  pass.slices = slices;
  pass.sliceBytes = sliceBytes;
  pass.summed = summed;
}

/** Where a task's share of `count` items begins. */
export function shareStart(count: usize, task: usize, tasks: usize): usize {
  return <usize>((<u64>count * <u64>task) / <u64>tasks);
}
