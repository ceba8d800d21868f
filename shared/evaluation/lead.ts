/**
 * The lead of one way of answering over another on the same held-out rows: a candidate over another, over always
 * guessing, or over an earlier fit. It sees only a figure for each row, and so serves any kind of target.
 */
import type { Difference } from '../project/schemas/comparison';
import type { HeldOut } from '../project/schemas/held-out';
import type { RowFigure, Weighing } from './intervals';
import { atLeastThreeRows, pairedDifference } from './paired';

export interface PairedTest {
  /** Each round's folds, or one round of one split. */
  rounds: HeldOut[][];
  weigh: (fold: HeldOut) => Weighing;
  /** The effective number of rows in a round. */
  rows: number;
}

/** One side's figure for each row of a fold. */
export type Side = (fold: HeldOut) => RowFigure;

export function leadOver({ rounds, weigh }: Omit<PairedTest, 'rows'>, first: Side, second: Side): Difference {
  const folds = rounds.flat().map((fold) => {
    const [own, other] = [first(fold), second(fold)];
    return { weighing: weigh(fold), difference: (at: number) => own(at) - other(at) };
  });
  return pairedDifference(folds, rounds[0].length);
}

/** For sides that give 1 for a right answer and 0 for a wrong one. */
export const accuracyLead = (test: PairedTest, first: Side, second: Side): Difference =>
  atLeastThreeRows(leadOver(test, first, second), test.rows);

/** A lead in accuracy of less than one point matters to nobody. */
export const NEGLIGIBLE = 0.01;

export type Finding = 'ahead' | 'behind' | 'same' | 'unsettled';

/** Finding no difference is not finding them the same: that needs the whole interval to be negligible. */
export function findingOf({ low, high }: Difference): Finding {
  if (low > -NEGLIGIBLE && high < NEGLIGIBLE) return 'same';
  if (low > 0) return 'ahead';
  return high < 0 ? 'behind' : 'unsettled';
}
