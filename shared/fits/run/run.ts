/** One press of Fit: tests both methods on held-out rows, then fits them on all rows. */
import type { Workspace } from '../../kernel/workspace';
import { fitModels } from '../../model/fit';
import type { Model } from '../../model/model';
import { predictProbabilities } from '../../model/predict';
import type { Training } from '../../model/training';
import type { Note } from '../../note';
import { sum } from '../../sum';
import { type Decide, decider } from '../../evaluation/decision';
import type { DecisionRule } from '../../project/schemas/decision-rule';
import { answersFrom } from '../../evaluation/held-out';
import type { HeldOut } from '../../project/schemas/held-out';
import type { Comparison, Rematch } from '../../project/schemas/comparison';
import { categoryTotals } from '../../sample/category-totals';
import { compare } from '../../evaluation/verdict';
import { groupRows } from '../../sample/groups';
import { againstPredecessor } from './against-predecessor';
import { convergenceNotes, rareCategoryNotes, unfairTestNote, untestedNote } from './fit-notes';
import { holdOut, splitsFor } from '../../evaluation/hold-out';
import type { FitPlan } from './plan';

export interface FitRun {
  models: Model[];
  rule: DecisionRule;
  comparison: Comparison | null;
  heldOut: HeldOut | null;
  rematch: Rematch | null;
  notes: Note[];
  seconds: { encode: number; fit: number; evaluate: number };
}

interface FitListeners {
  onProgress?: (share: number, doing: string) => void;
  onFold?: (folds: HeldOut[]) => void;
}

function ruleFor({ settings, sample: { training } }: FitPlan): DecisionRule {
  if (!settings.equalImportance) return { kind: 'likeliest' };
  const totals = categoryTotals(training.labels, training.weights, training.classes.length);
  const whole = sum(totals);
  return { kind: 'equal-importance', shares: totals.map((weight) => weight / whole) };
}

function answerFile(
  workspace: Workspace,
  models: Model[],
  file: Training,
  counts: boolean,
  decide: Decide,
): HeldOut {
  const { columns, rows, labels, weights } = file;
  return {
    rows,
    labels,
    weights: weights ?? new Float64Array(rows.length).fill(1),
    counted: counts && weights !== null && weights.every(Number.isInteger),
    groups: null,
    fair: null,
    answers: models.map((model) =>
      answersFrom(model.method, predictProbabilities(workspace, model, columns, rows), labels, decide),
    ),
  };
}

export function runFit(
  workspace: Workspace,
  plan: FitPlan,
  { onProgress, onFold }: FitListeners = {},
): FitRun {
  const began = performance.now();
  const { settings, methods, sample, testFile, fair } = plan;
  const { training } = sample;
  const { penalty, seed, test } = settings;
  const needsGroups = penalty === 'auto' || (test.kind !== 'none' && test.kind !== 'file');
  const grouping = needsGroups ? groupRows(sample) : { groups: null, notes: [] };
  const population = { training, groups: grouping.groups, counted: sample.weighting === 'counts' };
  const options = { methods, penalty, seed, groups: grouping.groups };
  const rule = ruleFor(plan);
  const decide = decider(rule, training.classes.length);
  const grouped = performance.now();

  // The test comes first, since its results are what the person is waiting for.
  const splits = splitsFor(settings, population, plan.times);
  const fits = splits.flat().length + 1;
  const onTesting = (share: number) => onProgress?.((share * (fits - 1)) / fits, 'Testing on held-out rows');
  const tested =
    splits.length > 0
      ? holdOut(workspace, population, splits, { ...options, decide, fair, onFold, onProgress: onTesting })
      : null;

  let final = { encode: 0, fit: 0 };
  const models = fitModels(workspace, training, {
    ...options,
    onProgress: (share) => onProgress?.((fits - 1 + share) / fits, 'Learning from all rows'),
    onSeconds: (seconds) => (final = seconds),
  });

  const rounds = testFile
    ? [[answerFile(workspace, models, testFile, population.counted, decide)]]
    : tested?.rounds;
  const judged = rounds && compare(rounds, training.classes.length, settings.equalImportance);
  // What is said of the fair set does not hold for a test that went without it.
  const isUnfair = fair && judged && !judged.comparison.fair;
  const notes = [
    ...convergenceNotes(models, tested?.converged ?? true),
    ...(isUnfair
      ? [unfairTestNote, ...plan.notes.filter(({ code }) => !code.endsWith('fair-set'))]
      : plan.notes),
    ...(tested ? [...grouping.notes, ...rareCategoryNotes(sample, splits[0].length)] : []),
    ...(!judged && test.kind !== 'none' ? [untestedNote] : []),
  ];
  return {
    models,
    rule,
    comparison: judged?.comparison ?? null,
    heldOut: judged?.heldOut ?? null,
    rematch: judged ? againstPredecessor(workspace, plan, testFile ? null : grouping.groups, judged) : null,
    notes,
    seconds: {
      encode: (grouped - began) / 1000 + final.encode,
      fit: final.fit,
      evaluate: Math.max(0, (performance.now() - grouped) / 1000 - final.encode - final.fit),
    },
  };
}
