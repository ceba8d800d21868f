/** Possible mistakes: the labelled rows by the held-out probability of their own label, lowest first. */
import { decider } from '../../evaluation/decision';
import { answerNames, answersOf } from '../../evaluation/held-out';
import type { Sample } from '../../sample/sample';
import { groupRows } from '../../sample/groups';
import { foldRounds } from '../../sample/splits';
import { preferredFor } from '../../evaluation/methods';
import type { Workspace } from '../../kernel/workspace';
import { fitModels } from '../../model/fit';
import { predictHeldOut } from '../../model/held-out';
import { labelSets } from '../../model/training';

const FOLDS = 5;
const SEED = 1;

/** All arrays are parallel. `labels` and `suggested` are indexes into `classes`, which also has any sets of them. */
export interface Suspects {
  classes: string[];
  rows: Int32Array;
  labels: Int32Array;
  labelChances: Float32Array;
  suggested: Int32Array;
  suggestedChances: Float32Array;
}

export function findSuspects(
  workspace: Workspace,
  sample: Sample & { separator?: string },
  onProgress?: (share: number) => void,
): Suspects {
  const { training, automatic } = sample;
  const { classes, rows } = training;
  const [labels, sets] = [labelSets(training), training.several?.sets.slice()];
  // A counted row is held out whole: the rest of its count would vouch for its label.
  const [splits = []] = foldRounds(
    { training, groups: groupRows(sample).groups, counted: false },
    FOLDS,
    SEED,
    1,
  );
  const methods = [preferredFor(training)];
  const start = fitModels(workspace, training, {
    methods,
    automatic,
    quick: true,
    penalty: 'auto',
    onProgress: (share) => onProgress?.(0.4 * share),
  });
  const answers = predictHeldOut(workspace, training, splits, {
    methods,
    automatic,
    penalty: start[0].penalty,
    threshold: start[0].several?.threshold,
    start,
    onProgress: (share) => onProgress?.(0.4 + 0.6 * share),
  });

  const decide = decider({ kind: 'likeliest' }, classes.length);
  const labelChances = new Float32Array(rows.length).fill(1);
  const suggestedChances = labelChances.slice();
  const suggested = labels.slice();
  for (const { split, model, probabilities } of answers) {
    const { test } = splits[split];
    const answer = answersOf(model, probabilities, { labels: test.map((at) => labels[at]), sets }, decide);
    test.forEach((at, place) => {
      labelChances[at] = answer.labelProbability[place];
      suggested[at] = answer.predicted[place];
      suggestedChances[at] = answer.confidence[place];
    });
  }
  const order = rows.map((_, at) => at).sort((a, b) => labelChances[a] - labelChances[b] || a - b);
  return {
    classes: answerNames({ sets }, classes, sample.separator),
    rows: order.map((at) => rows[at]),
    labels: order.map((at) => labels[at]),
    labelChances: Float32Array.from(order, (at) => labelChances[at]),
    suggested: order.map((at) => suggested[at]),
    suggestedChances: Float32Array.from(order, (at) => suggestedChances[at]),
  };
}
