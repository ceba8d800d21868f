/** Models in the making, as the kernel boosts them. assembly/boost/layout.ts describes every field. */
import type { Workspace } from './workspace';

export const MOST_BINS = 256;
export const MOST_LEAVES = 64;
export const SPLIT_BYTES = 34;

/** Rows are binned sixteen at a time. */
export const binnedRows = (rows: number): number => Math.ceil(rows / 16) * 16;

/** The rows as bins, which all boosters of one fit share. */
export interface BinnedTable {
  /** With those that fill it up. */
  rows: number;
  /** Axes × rows, and rows × axes. */
  binsByAxis: Uint8Array;
  binsByRow: Uint8Array;
  binCounts: Int32Array;
  unordered: Int32Array;
  labels: Int32Array;
  /** Labels × the boosters' width. */
  targets: Float32Array;
  scoreCount: number;
}

/** The most that a batch of rounds may ask for. */
export interface Room {
  rounds: number;
  /** Of a round's leaves times its axes. */
  histograms: number;
}

export interface Round {
  /** 0 for a curve. */
  mostLeaves: number;
  axes: readonly number[];
  rate: number;
  ridge: number;
  share: number;
  seed: number;
  forced: boolean;
  stride: number;
  leastGain: number;
  axisFee: number;
  /** The scores whose residuals choose a tree's splits: three rows of `width`. */
  directions: Float32Array | null;
}

/** What a round did. Its arrays are copies. */
export interface Step {
  gain: number;
  /** None if it changed nothing. */
  axes: number[];
  /** Null for a curve, whose leaves are its axis's bins. */
  splits: Uint8Array | null;
  /** Leaves × `width`. */
  values: Float32Array;
  leafWeights: Float32Array;
}

export const boosterWidth = (scoreCount: number): number => Math.ceil(scoreCount / 4) * 4;

/** A round's record, and the places of some of its fields. */
const ROUND_WORDS = 32;
const [RATE, LEAF_COUNT, GAIN, USED_COUNT] = [1, 15, 16, 17];
const [TRAINED_COUNT, ROUND_COUNT] = [14, 27];
/** The score of a lane that only fills a vector up. */
const NEVER = -1e4;

export class Booster {
  readonly width: number;
  /** Between two rows' scores. A lone score's rows stand side by side. */
  readonly step: number;
  readonly scores: Float32Array;
  readonly probabilities: Float32Array;
  /** For each axis. */
  readonly fees: Float32Array;
  private readonly scoreCount: number;
  private readonly weights: Float32Array;
  private readonly trained: Int32Array;
  private readonly record: Int32Array;
  private readonly words: Int32Array;
  private readonly singles: Float32Array;
  private readonly slots;

  /** `weights` are the rows', and 0 for those that are held out. */
  constructor(workspace: Workspace, table: BinnedTable, softmax: boolean, weights: Float64Array, room: Room) {
    const { rows, scoreCount } = table;
    const axisCount = table.binCounts.length;
    const width = (this.width = boosterWidth(scoreCount));
    this.scoreCount = scoreCount;
    this.step = scoreCount === 1 ? 1 : width;
    this.scores = workspace.singles(rows * this.step).fill(NEVER);
    this.probabilities = workspace.singles(rows * this.step);
    this.fees = workspace.singles(axisCount);
    this.words = workspace.integers(room.rounds * ROUND_WORDS);
    this.singles = new Float32Array(this.words.buffer, this.words.byteOffset, this.words.length);
    this.slots = Array.from({ length: room.rounds }, () => ({
      axes: workspace.integers(axisCount),
      projection: workspace.singles(4 * width),
      splits: workspace.bytes(MOST_LEAVES * SPLIT_BYTES),
      values: workspace.singles(MOST_BINS * width),
      leafWeights: workspace.singles(MOST_BINS),
    }));

    this.weights = workspace.singles(rows);
    this.trained = workspace.integers(rows);
    const scratch = [
      workspace.integers(rows + 1),
      workspace.singles(rows),
      workspace.bytes(rows),
      workspace.singles(2 * MOST_BINS * width),
      workspace.integers(2 * rows + 2),
      workspace.singles(4 * rows),
      workspace.singles(4 * (Math.max(...table.binCounts) * room.histograms + 2 * MOST_BINS)),
      workspace.integers(4 * (MOST_LEAVES + 2) * (axisCount + 2)),
    ];
    const addresses = (...arrays: ArrayBufferView[]) => arrays.map(({ byteOffset }) => byteOffset);
    this.record = workspace.integers(ROUND_COUNT + 2);
    this.record.set([
      ...[rows, axisCount],
      ...addresses(
        table.binsByAxis,
        table.binsByRow,
        table.binCounts,
        table.unordered,
        table.labels,
        table.targets,
      ),
      ...[width, scoreCount, Number(softmax), ...addresses(this.fees, this.weights, this.trained), 0],
      ...addresses(this.scores, this.probabilities, ...scratch, this.words),
      4 * ROUND_WORDS,
    ]);
    this.weigh(weights);
  }

  weigh(weights: Float64Array): void {
    this.weights.set(weights);
    let count = 0;
    for (let row = 0; row < weights.length; row++) if (weights[row] > 0) this.trained[count++] = row;
    this.record[TRAINED_COUNT] = count;
  }

  /** Each score becomes `own` times itself plus `factor` times its offset. `offsets` are rows × scores. */
  rescore(own: number, factor: number, offsets: Float64Array): void {
    const { scores, step, scoreCount } = this;
    for (let from = 0, to = 0; from < offsets.length; to += step)
      for (let at = to; at < to + scoreCount; at++) scores[at] = own * scores[at] + factor * offsets[from++];
  }

  /** Runs each booster's rounds, side by side. One that is given none renews its probabilities from its scores. */
  static run(workspace: Workspace, batches: readonly [Booster, readonly Round[]][]): Step[][] {
    workspace.scoped(() => {
      const records = workspace.integers(batches.length);
      records.set(batches.map(([booster, rounds]) => booster.load(rounds)));
      workspace.run('boost', batches.length, records.byteOffset);
    });
    return batches.map(([booster, rounds]) => rounds.map((round, at) => booster.stepOf(round, at)));
  }

  private load(rounds: readonly Round[]): number {
    const { width } = this;
    for (const [at, round] of rounds.entries()) {
      const { axes, projection, splits, values, leafWeights } = this.slots[at];
      axes.set(round.axes);
      if (round.directions) projection.set(round.directions);
      for (let score = 0; score < width; score++)
        projection[3 * width + score] =
          (projection[score] ** 2 + projection[width + score] ** 2 + projection[2 * width + score] ** 2) / 3;
      const settings = [round.mostLeaves, 0, 0, 0, 0, 0, round.seed | 1, Number(round.forced), round.stride];
      const arrays = [axes, projection, splits, values, leafWeights].map(({ byteOffset }) => byteOffset);
      this.words.set([...settings, round.axes.length, ...arrays], at * ROUND_WORDS);
      this.singles.set(
        [round.rate, round.ridge, round.share, round.leastGain, round.axisFee],
        at * ROUND_WORDS + RATE,
      );
    }
    this.record[ROUND_COUNT] = rounds.length;
    return this.record.byteOffset;
  }

  private stepOf({ mostLeaves }: Round, at: number): Step {
    const { splits, values, leafWeights } = this.slots[at];
    const words = this.words.subarray(at * ROUND_WORDS);
    const leafCount = words[LEAF_COUNT];
    return {
      gain: this.singles[at * ROUND_WORDS + GAIN],
      axes: [...words.subarray(USED_COUNT + 1, USED_COUNT + 1 + words[USED_COUNT])],
      splits: mostLeaves > 0 ? splits.slice(0, (leafCount - 1) * SPLIT_BYTES) : null,
      values: values.slice(0, leafCount * this.width),
      leafWeights: leafWeights.slice(0, leafCount),
    };
  }
}
