/** Sets a new fit's held-out answers against those of the model in use. */
import type { Workspace } from '../../kernel/workspace';
import { ALONE } from '../../model/deal';
import { predictProbabilities } from '../../model/predict';
import { decideSet, setFinder } from '../../model/sets';
import { decider } from '../../evaluation/decision';
import type { HeldOut } from '../../project/schemas/held-out';
import { answeredBy, underRule } from '../../evaluation/held-out';
import type { Comparison, Rematch } from '../../project/schemas/comparison';
import { rematch } from '../../evaluation/rematch';
import { recommendedPlace } from '../../evaluation/verdict';
import type { FitPlan } from './plan';

/** A copy of a row that the old model learned from is not new to it, and nor is another row of its group. */
function markWholeGroups(learned: Uint8Array, rows: Int32Array, groups: Int32Array): void {
  const touched = new Uint8Array(rows.length);
  groups.forEach((group, at) => {
    if (group !== ALONE && learned[rows[at]]) touched[group] = 1;
  });
  groups.forEach((group, at) => {
    if (group !== ALONE && touched[group]) learned[rows[at]] = 1;
  });
}

export function againstPredecessor(
  workspace: Workspace,
  { predecessor: old, threshold, sample: { training }, testFile }: FitPlan,
  groups: Int32Array | null,
  { comparison, heldOut }: { comparison: Comparison; heldOut: HeldOut },
): Rematch | null {
  if (!old || !old.model.several !== !training.several) return null;
  const { model, columns } = old;
  const { rows } = testFile ?? training;
  const newIndex = old.classes.map((name) => training.classes.indexOf(name));
  const decide = decider(old.rule, model.classes.length);
  const placeOf = heldOut.sets && setFinder([...heldOut.sets]);
  /** An answer of the old model, as the new fit's labels know it. */
  const codeOf = (members: number[]) =>
    placeOf ? placeOf(members.map((own) => newIndex[own]).sort((a, b) => a - b)) : newIndex[members[0]];

  // Writes past the end, for rows that are no longer used, are dropped by the typed arrays.
  const learned = new Uint8Array(rows[rows.length - 1] + 1);
  for (const row of old.rows) learned[row] = 1;
  if (groups) markWholeGroups(learned, rows, groups);
  const heldOutAnswers = new Int32Array(learned.length).fill(-1);
  const predicted = old.heldOut?.answers[0].predicted ?? [];
  old.heldOut?.rows.forEach(
    (row, at) => (heldOutAnswers[row] = codeOf(old.heldOut?.sets?.[predicted[at]] ?? [predicted[at]])),
  );

  const predict = (some: Int32Array) => {
    const probabilities = predictProbabilities(workspace, model, columns, some);
    const { classes, several } = model;
    return some.map((_, at) => {
      const own = probabilities.subarray(at * classes.length, (at + 1) * classes.length);
      return codeOf(several ? decideSet(own, classes, several.threshold) : [decide(own)]);
    });
  };
  const own = answeredBy(heldOut, recommendedPlace(comparison));
  return rematch(threshold ? underRule(own, threshold) : own, {
    number: old.number,
    learned,
    heldOutAnswers,
    predict,
  });
}
