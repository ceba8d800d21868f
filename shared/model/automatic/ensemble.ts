/**
 * One method's boosters. Each learns without one portion of the rows, and is judged on it. They take their rounds in
 * step and stop together, and the model is their average (bagging).
 */
import { type BinnedTable, Booster, type Room, type Round, type Step } from '../../kernel/booster';
import type { Workspace } from '../../kernel/workspace';
import { sum } from '../../sum';
import type { Bag } from './bags';

/** What the scores that came before the combinations count for. */
export interface Shares {
  solver: number;
  /** Of each booster's first `earlySteps`. */
  curves: number;
  earlySteps: number[];
}

/** The ensemble at one moment. */
export interface Checkpoint {
  loss: number;
  /** Of each held-out row, bag after bag. */
  losses: Float32Array;
  steps: Step[][];
  scores: Float32Array[];
  shares: Shares;
}

/** Asks for a batch of rounds for each booster, and hears what they did. */
export type Boosting<Result> = Generator<Round[][], Result, Step[][]>;

/** How scores become probabilities: a softmax, sigmoids over their sum, or sigmoids that each stand alone. */
export type Family = 'softmax' | 'shares' | 'independent';

const MOST_A_ROW = 2;
const STRETCH_RIDGE = 4;
const LONGEST_STRETCH = 0.2;

export class Ensemble {
  readonly boosters: Booster[];
  /** By booster. */
  steps: Step[][];
  shares: Shares = { solver: 1, curves: 1, earlySteps: [] };
  readonly heldOutWeight: number;
  private readonly heldWeights: Float64Array;

  constructor(
    workspace: Workspace,
    readonly table: BinnedTable,
    readonly bags: Bag[],
    private readonly family: Family,
    room: Room,
    /** Whether a row's weight is the number of times that it stands. */
    private readonly counted: boolean,
  ) {
    this.steps = bags.map(() => []);
    this.heldWeights = Float64Array.from(bags.flatMap(({ heldOut }) => [...heldOut.weights]));
    this.heldOutWeight = sum(this.heldWeights);
    this.boosters = bags.map(({ train, offsets }) => {
      const booster = new Booster(workspace, table, family === 'softmax', train, room);
      booster.rescore(0, 1, offsets);
      return booster;
    });
  }

  /** Runs the rounds, and keeps the steps that changed something. */
  *take(batches: Round[][]): Boosting<Step[][]> {
    const done = yield batches;
    done.forEach((steps, bag) =>
      this.steps[bag].push(...steps.filter(({ axes }, at) => axes.length > 0 && batches[bag][at].rate > 0)),
    );
    return done;
  }

  /** Renews the probabilities after the scores were written. */
  *refresh(): Boosting<void> {
    yield this.boosters.map(() => []);
  }

  /** −log p of each held-out row's label, and their weighted sum. */
  heldOutLoss(): Pick<Checkpoint, 'loss' | 'losses'> {
    const { labels, targets, scoreCount } = this.table;
    const losses = new Float32Array(this.heldWeights.length);
    let [loss, entry] = [0, 0];
    for (const [bag, { probabilities, step, width }] of this.boosters.entries())
      for (const row of this.bags[bag].heldOut.positions) {
        let [own, total, allRight] = [0, 0, 1];
        for (let score = 0; score < scoreCount; score++) {
          const [chance, target] = [probabilities[row * step + score], targets[labels[row] * width + score]];
          own += target * chance;
          total += chance;
          allRight *= Math.abs(1 - target - chance);
        }
        losses[entry] = -Math.log(Math.max(this.family === 'independent' ? allRight : own / total, 1e-7));
        loss += this.heldWeights[entry] * losses[entry++];
      }
    return { loss, losses };
  }

  checkpoint(judged = this.heldOutLoss()): Checkpoint {
    const scores = this.boosters.map((booster) => booster.scores.slice());
    return { ...judged, steps: this.steps.map((steps) => [...steps]), scores, shares: this.shares };
  }

  /** With a `share`, the checkpoint is one before any combination, and its scores count for only so much. */
  *restore({ steps, scores, shares }: Checkpoint, share = 1): Boosting<void> {
    this.steps = steps.map((own) => [...own]);
    this.shares =
      share === 1
        ? shares
        : { solver: shares.solver * share, curves: share, earlySteps: steps.map(({ length }) => length) };
    for (const [bag, booster] of this.boosters.entries()) {
      booster.scores.set(scores[bag]);
      if (share !== 1) booster.rescore(share, 0, this.bags[bag].offsets);
    }
    yield* this.refresh();
  }

  /**
   * Once more of the outcome is explained, every true slope is steeper than the solver found it (odds ratios do not
   * collapse). One Newton step on the held-out rows stretches them all, or curves and trees would each do it piecemeal.
   */
  *stretchSolverTerms(): Boosting<void> {
    const stretch = this.stretch();
    if (stretch === 0) return;
    this.shares = { ...this.shares, solver: this.shares.solver + stretch };
    this.boosters.forEach((booster, bag) => booster.rescore(1, stretch, this.bags[bag].offsets));
    yield* this.refresh();
  }

  /** 0 unless it exceeds its standard error. */
  private stretch(): number {
    const { labels, targets, scoreCount } = this.table;
    const softmax = this.family === 'softmax';
    let [slope, curvature] = [0, STRETCH_RIDGE];
    for (const [bag, { probabilities, step, width }] of this.boosters.entries()) {
      const { heldOut, offsets } = this.bags[bag];
      for (let at = 0; at < heldOut.positions.length; at++) {
        const row = heldOut.positions[at];
        let [own, mean, squares] = [0, 0, 0];
        for (let score = 0; score < scoreCount; score++) {
          const [chance, offset] = [probabilities[row * step + score], offsets[row * scoreCount + score]];
          own += targets[labels[row] * width + score] * offset;
          mean += chance * offset;
          squares += chance * offset * offset * (softmax ? 1 : 1 - chance);
        }
        slope += heldOut.weights[at] * (own - mean);
        curvature += heldOut.weights[at] * (softmax ? squares - mean ** 2 : squares);
      }
    }
    const stretch = Math.min(LONGEST_STRETCH, slope / curvature);
    return stretch * Math.sqrt(curvature) > 1 ? stretch : 0;
  }

  /** After this nothing is held out, so the ensemble can no longer be judged. */
  trainOnAllRows(): void {
    for (const [bag, { train, heldOut }] of this.bags.entries()) {
      const weights = train.slice();
      heldOut.positions.forEach((row, at) => (weights[row] += heldOut.weights[at]));
      this.boosters[bag].weigh(weights);
    }
  }

  /** By how many standard errors the held-out loss fell, row for row. No one row counts for much. */
  lead(before: Checkpoint, after: Checkpoint): number {
    const { heldWeights, counted } = this;
    const falls = before.losses.map((loss, at) =>
      Math.max(-MOST_A_ROW, Math.min(MOST_A_ROW, loss - after.losses[at])),
    );
    const total = sum(heldWeights.map((weight, at) => weight * falls[at]));
    const mean = total / this.heldOutWeight;
    const variance = sum(
      heldWeights.map((weight, at) => weight ** (counted ? 1 : 2) * (falls[at] - mean) ** 2),
    );
    return total / Math.sqrt(variance + 1e-9);
  }
}

/** Runs several ensembles side by side, so that their boosters share the threads. */
export function runTogether<Result>(
  workspace: Workspace,
  runs: [Ensemble, Boosting<Result>][],
  onProgress: (share: number) => void,
): Result[] {
  const states = runs.map(([, boosting]) => boosting.next([]));
  for (let turn = 0; ; turn++) {
    // How many turns it will take is not known, but seldom over a hundred.
    onProgress(1 - 0.97 ** turn);
    const going = states.flatMap((state, at) => (state.done ? [] : { at, batches: state.value }));
    if (going.length === 0) return states.flatMap((state) => (state.done ? [state.value] : []));
    const done = Booster.run(
      workspace,
      going.flatMap(({ at, batches }) =>
        batches.map((rounds, bag): [Booster, Round[]] => [runs[at][0].boosters[bag], rounds]),
      ),
    );
    for (const { at, batches } of going) states[at] = runs[at][1].next(done.splice(0, batches.length));
  }
}
