/**
 * What boosting reads and writes. ../../booster.ts lays these records out, field for field.
 * Scores and probabilities are single precision, `width` to a row: the scores, rounded up to a multiple of 4.
 */
export const MOST_BINS: usize = 256;
export const MOST_LEAVES: usize = 64;
/** A split: the leaf that it cuts, which of its tree's axes it reads, and a bit for each bin that moves to the new leaf. */
export const SPLIT_BYTES: usize = 34;

/** One model in the making. */
@unmanaged
export class Booster {
  /** A multiple of 16. The rows that fill it up have no weight. */
  rows: usize;
  axisCount: usize;
  /** A byte for each row and axis, once axis by axis and once row by row. Bin 0 is blank or rare. */
  binsByAxis: usize;
  binsByRow: usize;
  binCounts: usize;
  /** For each axis, 1 if its bins have no order. */
  unordered: usize;
  /** For each row, its line of `targets`, which has `width` numbers: 1 for each score that should be high. */
  labels: usize;
  targets: usize;
  width: usize;
  scoreCount: usize;
  softmax: usize;
  /** For each axis, the gain that a tree must forgo to use it. */
  fees: usize;
  weights: usize;
  /** The rows that have weight. */
  trained: usize;
  trainedCount: usize;
  scores: usize;
  probabilities: usize;
  /** The trained rows that the rounds of a batch work on, and by row what each then weighs. */
  focus: usize;
  focusWeights: usize;
  /** Scratch: a leaf for each row; residual and curvature sums for each leaf; a tree's rows, summaries and nodes. */
  leaves: usize;
  sums: usize;
  sampled: usize;
  sketches: usize;
  histograms: usize;
  nodes: usize;
  /** `roundBytes` apart. */
  rounds: usize;
  roundBytes: usize;
  roundCount: usize;
  focusCount: usize;
}

/** One step: a curve along an axis, or a tree on at most three. */
@unmanaged
export class Round {
  /** 0 for a curve along the first of `axes`. */
  mostLeaves: usize;
  /** The share of the Newton step to take. At 0 the round only measures its gain. */
  rate: f32;
  /** Added to a leaf's curvature. */
  ridge: f32;
  /** The share of the rows in focus that choose a tree's splits. */
  share: f32;
  /** Of a split after the first, in units of the dispersion. */
  leastGain: f32;
  /** What each axis after the first must gain besides. */
  axisFee: f32;
  seed: u32;
  /** 1 if the first of `axes` is cut near its middle, whatever that gains. */
  forced: usize;
  /** Every so many bins are tried as a cut. */
  stride: usize;
  axisCount: usize;
  axes: usize;
  /** Four rows of `width`: three directions in which residuals are summed up, and the curvatures' weights. */
  projection: usize;
  splits: usize;
  /** Results. For each leaf or bin: what it adds to the scores, and its rows' weight. */
  values: usize;
  leafWeights: usize;
  leafCount: usize;
  /** Twice the fall in the loss that a whole Newton step promises. */
  gain: f32;
  /** The axes that a tree used: their number, and then each. */
  usedCount: usize;
  used0: usize;
  used1: usize;
  used2: usize;
}

export function laneTotal(four: v128): f32 {
  const pairs = f32x4.add(four, v128.shuffle<f32>(four, four, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

export function addFourAt(at: usize, four: v128): void {
  v128.store(at, f32x4.add(v128.load(at), four));
}

export function wordAt(list: usize, index: usize): usize {
  return load<usize>(list + (index << 2));
}

export function targetsOf(booster: Booster, row: usize): usize {
  return booster.targets + ((wordAt(booster.labels, row) * booster.width) << 2);
}
