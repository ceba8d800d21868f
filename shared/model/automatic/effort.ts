/** How much boosting a table gets. It goes by the table's size alone, so no result depends on the computer. */

export interface Effort {
  /** The rows are dealt into so many portions, and each of `bags` boosters goes without one. */
  portions: number;
  bags: number;
  /** The share of its Newton step that a tree takes. */
  rate: number;
  /** For each booster, and for all together. */
  mostTrees: number;
  mostWeights: number;
}

/** Boosters are added until they hold out so many rows. */
const ENOUGH_HELD_OUT = 1000;
/** In processor cycles, for one booster: about a second. */
const BUDGET = 3e9;
const [FEWEST_TREES, MOST_TREES] = [120, 1000];
/** The rate times the trees must reach this, or the boosters would stop short. */
const DISTANCE = 60;
/** A tree is shaped for three of the scores, so with more of them it may take a longer step. */
const FASTEST = 0.5;
const RATE = { quick: 0.2, careful: 0.12 };

/** A `quick` model answers a fold's rows or a few cards. It has fewer boosters and longer steps, and is a little less accurate. */
export function effortFor(rows: number, scoreCount: number, quick: boolean): Effort {
  const portions = rows < 6000 ? 6 : 8;
  // With two categories there is one method, and so a thread to spare.
  const fewest = Math.max(scoreCount === 1 ? 2 : 1, Math.ceil((ENOUGH_HELD_OUT * portions) / rows));
  const treeCycles = 2e5 + rows * (60 + 10 * scoreCount);
  const spare = quick ? 0 : treeCycles < 2e6 ? 2 : 1;
  const mostTrees = Math.min(MOST_TREES, Math.max(FEWEST_TREES, BUDGET / treeCycles));
  return {
    portions,
    bags: Math.min(quick ? 4 : 6, fewest + spare),
    rate: Math.max(
      Math.min(FASTEST, (quick ? RATE.quick : RATE.careful) * Math.max(1, scoreCount / 3) ** 0.4),
      DISTANCE / mostTrees,
    ),
    mostTrees,
    mostWeights: 2e6,
  };
}
