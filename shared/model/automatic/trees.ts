/** Grows an ensemble's trees, a batch at a time. */
import type { Round } from '../../kernel/booster';
import { type Random, shuffle } from '../../random/random';
import type { Effort } from './effort';
import type { Boosting, Checkpoint, Ensemble } from './ensemble';
import { Pool } from './pool';

/** Trees between two looks at the held-out rows. */
export const BATCH = 8;
export const MOST_TREE_LEAVES = 32;
/** What is added to a leaf's curvature at first. It falls with the loss, since curvatures do. */
const RIDGE = 0.5;
/** Every so many bins are tried as a cut, from a random one on. Over many trees that smooths the result. */
const STRIDE = 6;
/** Splits are chosen on at most so many rows. */
const MOST_SAMPLED = 20_000;
/** What an axis without a place in the model must bring besides: chance gives that once in some ten thousand cuts. */
const ENTRY_FEE = { oneScore: 20, threeScores: 26 };
/** By this much a cut within half of the rows must beat the best cut of all rows, for a pair to count as hidden. */
const HIDDEN_LEAD = 24;
const MOST_PROBED = 4000;
/** Probing costs the square of the axes. It is repeated for weak splits, if sure ones took this share off the loss. */
const PROBE_AGAIN = 0.05;

/** How sure a split must be, and when trees of that kind have done what they can. */
export interface Stage {
  /** Of a split, in units of chi-square. */
  leastGain: number;
  /** What each further axis of a tree must bring, unless the axes are known to act together. Infinity allows none. */
  axisFee: number;
  /** The stage ends when so many batches in a row lower the held-out loss by less than this share in all. */
  patience: number;
  tolerance: number;
  mostBatches: number;
}

export class Trees {
  private readonly pool: Pool;
  /** The held-out loss now, as a share of that before any tree. */
  private lossLeft = 1;
  /** The held-out loss when hidden pairs were last looked for. */
  private probedLoss = Infinity;

  constructor(
    private readonly ensemble: Ensemble,
    private readonly start: Checkpoint,
    earned: Set<number>,
    private readonly effort: Effort,
    private readonly random: Random,
  ) {
    this.pool = new Pool(ensemble.table.binCounts.length, earned, random);
  }

  /** From the ensemble's state, which `from` describes, to the best checkpoint on the way. The ensemble is left past it. */
  *grow(from: Checkpoint, stage: Stage): Boosting<Checkpoint> {
    const { ensemble } = this;
    const isChanged = stage.leastGain === 0 && from.loss < (1 - PROBE_AGAIN) * this.probedLoss;
    if (stage.axisFee < Infinity && (this.probedLoss === Infinity || isChanged)) {
      this.probedLoss = from.loss;
      yield* this.findHiddenPairs();
    }
    let [best, mark, markedAt] = [from, from.loss, 0];
    for (let batch = 1; batch <= stage.mostBatches && this.hasRoom(); batch++) {
      if (batch - markedAt > stage.patience + markedAt / 10) break;
      this.lossLeft = Math.min(1, best.loss / this.start.loss);
      yield* this.batch(stage);
      // A weakened start is meant to stay so.
      if (ensemble.shares.curves === 1) yield* ensemble.stretchSolverTerms();
      const judged = ensemble.heldOutLoss();
      if (judged.loss < best.loss) best = ensemble.checkpoint(judged);
      // Where every row is nearly certain, the loss can halve for ever without anything to show for it.
      if (judged.loss < mark - stage.tolerance * (mark + 0.03 * ensemble.heldOutWeight))
        [mark, markedAt] = [judged.loss, batch];
    }
    return best;
  }

  *batch({ leastGain, axisFee }: Stage): Boosting<void> {
    const { ensemble, pool } = this;
    const entryFee = ENTRY_FEE[ensemble.table.scoreCount === 1 ? 'oneScore' : 'threeScores'];
    for (const { fees } of ensemble.boosters)
      fees.forEach((_, axis) => (fees[axis] = pool.earned.has(axis) ? 0 : entryFee));
    const batches = ensemble.boosters.map(() =>
      Array.from({ length: BATCH }, () => ({ ...this.round(), ...pool.choose(axisFee), leastGain })),
    );
    const done = yield* ensemble.take(batches);
    done.forEach((steps, bag) => steps.forEach((step, at) => pool.hear(batches[bag][at], step)));
  }

  private hasRoom(): boolean {
    const { steps } = this.ensemble;
    const weights = steps.length * steps[0].reduce((total, { values }) => total + values.length, 0);
    return (
      steps[0].length - this.start.steps[0].length < this.effort.mostTrees &&
      weights < this.effort.mostWeights
    );
  }

  private round(): Omit<Round, 'axes' | 'forced' | 'leastGain' | 'axisFee'> {
    const { ensemble, random } = this;
    const { rows, scoreCount } = ensemble.table;
    const { width } = ensemble.boosters[0];
    // A tree's splits are chosen for three of the scores. Its leaves then move them all.
    const directions = scoreCount === 1 ? null : new Float32Array(3 * width);
    const scores = shuffle([...new Array(scoreCount).keys()], random);
    for (let at = 0; directions && at < 3; at++) directions[at * width + scores[at]] = 1;
    return {
      mostLeaves: MOST_TREE_LEAVES,
      rate: this.effort.rate,
      ridge: RIDGE * Math.sqrt(this.lossLeft),
      share: Math.min(1, MOST_SAMPLED / rows),
      seed: random() * 2 ** 32,
      stride: STRIDE,
      directions,
    };
  }

  /** Cuts each axis in the middle, and looks for a second that then tells far more than any did before. */
  private *findHiddenPairs(): Boosting<void> {
    const { ensemble } = this;
    const { boosters, table } = ensemble;
    const all = [...table.binCounts.keys()];
    for (const { fees } of boosters) fees.fill(0);
    const batches = boosters.map((_, bag) => {
      const share = Math.min(1, MOST_PROBED / table.rows);
      const probe = { ...this.round(), rate: 0, share, stride: 8, leastGain: 0, axisFee: 0 };
      const roots = all.filter((axis) => axis % boosters.length === bag);
      return [
        { ...probe, axes: all, mostLeaves: 2, forced: false },
        ...roots.map((root) => ({
          ...probe,
          axes: [root, ...all.filter((axis) => axis !== root)],
          mostLeaves: 3,
          forced: true,
        })),
      ];
    });
    for (const [alone, ...pairs] of yield* ensemble.take(batches))
      for (const pair of pairs)
        if (pair.axes.length > 1 && pair.gain > alone.gain + HIDDEN_LEAD) this.pool.add(pair, true);
  }
}
