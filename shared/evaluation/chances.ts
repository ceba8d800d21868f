/** Keeps every probability of some held-out rows, from which totals learn how far sums of probabilities err. */
import type { Chances, HeldOut } from '../project/schemas/held-out';
import { scramble } from '../random/random';
import { sum } from '../sum';
import { joinFolds, narrow } from './held-out';

const MOST_ROWS = 100_000;
const MOST_VALUES = 500_000;

export class ChanceKeeper {
  readonly chances: Chances;
  /** For each fold: the positions that are kept, and where the first of them stands among all. */
  private readonly kept: { positions: Int32Array; first: number }[] = [];

  /** `folds` hold each row out once, and have no answers yet. Only the fair set is kept, where there is one. */
  constructor(
    folds: HeldOut[],
    private readonly classCount: number,
  ) {
    const judged = sum(folds.map(({ fair, rows }) => (fair ? sum(fair) : rows.length)));
    const limit = (2 ** 32 * Math.min(MOST_ROWS, MOST_VALUES / classCount)) / judged;
    let first = 0;
    const parts = folds.map((fold) => {
      const isKept = (at: number) => fold.fair?.[at] !== 0 && scramble(fold.rows[at]) < limit;
      const positions = fold.rows.map((_, at) => at).filter(isKept);
      this.kept.push({ positions, first });
      first += positions.length;
      return narrow(fold, isKept);
    });
    const { rows, labels, sets, weights, counted, groups } = joinFolds(parts);
    this.chances = { rows, labels, ...(sets && { sets }), weights, counted, groups, probabilities: [] };
  }

  /** `probabilities` are one candidate's for the whole fold, rows × classes. */
  add(fold: number, candidate: number, probabilities: Float64Array): void {
    const { chances, classCount } = this;
    const own = (chances.probabilities[candidate] ??= new Float32Array(chances.rows.length * classCount));
    const { positions, first } = this.kept[fold];
    positions.forEach((position, at) => {
      for (let category = 0; category < classCount; category++)
        own[(first + at) * classCount + category] = probabilities[position * classCount + category];
    });
  }
}
