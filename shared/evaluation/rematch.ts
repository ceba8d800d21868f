/** After a refit: the model in use against the new one, on rows that neither learned from. */
import type { Rematch } from '../project/schemas/comparison';
import { sum } from '../sum';
import type { HeldOut } from '../project/schemas/held-out';
import { headlineRows, narrow } from './held-out';
import { average, effectiveRows } from './intervals';
import { accuracyLead } from './lead';
import { isRight, weighingOf } from './scores';

/** The model in use. Its answers are given as the new fit's class indexes. */
interface Incumbent {
  number: number;
  /** By row: 1 if it learned from the row, or from one that is held out together with it. */
  learned: Uint8Array;
  /** By row: its answer when the row was held out from it, or −1. */
  heldOutAnswers: Int32Array;
  predict(rows: Int32Array): Int32Array;
}

/** With this many rows that are new to the old model, only those count. */
const ENOUGH_NEW_ROWS = 30;

/**
 * `heldOut` has the new model's answers alone. Only the fair set counts where there is one: rows that were
 * labelled because the old model was unsure of them would make any successor look good.
 */
export function rematch(heldOut: HeldOut, old: Incumbent): Rematch | null {
  const all = headlineRows(heldOut);
  const isNew = (row: number) => !old.learned[row];
  const onlyNew = all.rows.reduce((sum, row) => sum + Number(isNew(row)), 0) >= ENOUGH_NEW_ROWS;
  const shared = narrow(
    all,
    (at) => isNew(all.rows[at]) || (!onlyNew && old.heldOutAnswers[all.rows[at]] >= 0),
  );
  const { rows, weights, counted } = shared;
  if (rows.length === 0) return null;

  const newRows = rows.filter(isNew);
  const predicted = newRows.length > 0 ? old.predict(newRows) : newRows;
  let next = 0;
  const oldAnswers = rows.map((row) => (isNew(row) ? predicted[next++] : old.heldOutAnswers[row]));
  const oldRight = isRight(shared, { predicted: oldAnswers });
  const newRight = isRight(shared, shared.answers[0]);
  const weighing = weighingOf(shared);
  const test = { rounds: [[shared]], weigh: () => weighing, rows: effectiveRows(weighing) };
  return {
    against: old.number,
    rows: counted ? sum(weights) : rows.length,
    newRows: newRows.length === rows.length,
    oldAccuracy: average(weighing, oldRight),
    newAccuracy: average(weighing, newRight),
    gain: accuracyLead(
      test,
      () => newRight,
      () => oldRight,
    ),
  };
}
