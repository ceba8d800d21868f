/** One press of Fit: tests the candidates on held-out rows, then fits them on all rows. */
import type { Workspace } from '../../kernel/workspace';
import { fitCandidates } from '../../evaluation/candidate';
import type { Model } from '../../model/model';
import { predictProbabilities } from '../../model/predict';
import { labelSets, type Training } from '../../model/training';
import type { Note } from '../../note';
import { sum } from '../../sum';
import { type Decide, decider } from '../../evaluation/decision';
import type { DecisionRule } from '../../project/schemas/decision-rule';
import { answeredBy, answerNames, answersOf } from '../../evaluation/held-out';
import { ChanceKeeper } from '../../evaluation/chances';
import { testOnNewest } from '../../evaluation/newest-test';
import { recommendedPlace } from '../../evaluation/verdict';
import type { Chances, HeldOut } from '../../project/schemas/held-out';
import type { Comparison, Rematch } from '../../project/schemas/comparison';
import { categoryTotals } from '../../sample/category-totals';
import { compare } from '../../evaluation/comparison';
import { groupRows } from '../../sample/groups';
import { againstPredecessor } from './against-predecessor';
import {
  convergenceNotes,
  idleColumnNotes,
  meaningNotes,
  rareCategoryNotes,
  unfairTestNote,
  unlearnedNotes,
  untestedNote,
} from './fit-notes';
import { holdOut, splitsFor } from '../../evaluation/hold-out';
import type { FitPlan } from './plan';

export interface FitRun {
  models: Model[];
  rule: DecisionRule;
  comparison: Comparison | null;
  heldOut: HeldOut | null;
  chances: Chances | undefined;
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
): { rounds: HeldOut[][]; chances: Chances } {
  const { columns, classes, rows, weights, several } = file;
  const heldOut: HeldOut = {
    rows,
    labels: labelSets(file),
    ...(several && { sets: several.sets }),
    weights: weights ?? new Float64Array(rows.length).fill(1),
    counted: counts && weights !== null && weights.every(Number.isInteger),
    groups: null,
    fair: null,
    answers: [],
  };
  const keeper = new ChanceKeeper([heldOut], classes.length);
  models.forEach((model, place) => {
    const probabilities = predictProbabilities(workspace, model, columns, rows);
    heldOut.answers.push(answersOf(model, probabilities, heldOut, decide));
    keeper.add(0, place, probabilities);
  });
  return { rounds: [[heldOut]], chances: keeper.chances };
}

/** What is said of the fair set does not hold for a test that went without it. */
function notesOnRows({ fair, notes }: FitPlan, comparison: Comparison | undefined): Note[] {
  if (!fair || !comparison || comparison.fair) return notes;
  return [unfairTestNote, ...notes.filter(({ code }) => !code.endsWith('fair-set') && code !== 'one-by-one')];
}

export function runFit(
  workspace: Workspace,
  plan: FitPlan,
  { onProgress, onFold }: FitListeners = {},
): FitRun {
  const began = performance.now();
  const { settings, candidates, baselines, sample, testFile, fair } = plan;
  const { training } = sample;
  const { seed, test } = settings;
  const everyCandidate = [...candidates, ...baselines];
  const searchesPenalty = everyCandidate.some(({ penalty }) => penalty === 'auto');
  const needsGroups = searchesPenalty || (test.kind !== 'none' && test.kind !== 'file');
  const grouping = needsGroups ? groupRows(sample) : { groups: null, notes: [] };
  const population = { training, groups: grouping.groups, counted: sample.weighting === 'counts' };
  const options = { seed, groups: grouping.groups };
  const rule = ruleFor(plan);
  const decide = decider(rule, training.classes.length);
  const grouped = performance.now();

  // The test comes first, since its results are what the person is waiting for.
  const splits = splitsFor(settings, population, plan.times, candidates[0].terms.automatic);
  const tests = splits.flat().length;
  const fits = tests + (plan.dates ? 2 : 1);
  const onTesting = (share: number) => onProgress?.((share * tests) / fits, 'Testing on held-out rows');
  const testing = { ...options, decide, fair, onFold, onProgress: onTesting };
  const tested = splits.length > 0 ? holdOut(workspace, population, splits, everyCandidate, testing) : null;

  // A baseline needs a model of all rows only to answer a separate file.
  const final = { encode: 0, fit: 0 };
  const fitted = fitCandidates(workspace, training, testFile ? everyCandidate : candidates, {
    ...options,
    onProgress: (share) => onProgress?.((tests + share) / fits, 'Learning from all rows'),
    onSeconds: ({ encode, fit }) => {
      final.encode += encode;
      final.fit += fit;
    },
  });
  const models = fitted.slice(0, candidates.length);

  const answered = testFile ? answerFile(workspace, fitted, testFile, population.counted, decide) : tested;
  const baselineNames = baselines.map(({ name }) => name);
  const judged =
    answered && compare(answered.rounds, training.classes.length, settings.equalImportance, baselineNames);
  if (judged && plan.dates) {
    const best = recommendedPlace(judged.comparison);
    const candidate = { ...candidates[best], penalty: models[best].penalty };
    const usual = answeredBy(judged.heldOut, best);
    const onNewest = (share: number) => onProgress?.((fits - 1 + share) / fits, 'Testing on the newest rows');
    const newestTesting = { ...options, decide, fair, onProgress: onNewest };
    const newest = testOnNewest(workspace, population, plan.dates, candidate, usual, newestTesting);
    if (newest) judged.comparison.newest = newest;
  }
  const testsConverged = tested?.converged.slice(0, candidates.length).every(Boolean) ?? true;
  const notes = [
    ...convergenceNotes(models, testsConverged),
    ...notesOnRows(plan, judged?.comparison),
    ...(tested ? [...grouping.notes, ...rareCategoryNotes(sample, splits[0].length)] : []),
    ...(judged
      ? unlearnedNotes(judged.heldOut, answerNames(judged.heldOut, training.classes, plan.separator))
      : []),
    ...idleColumnNotes(models[judged ? recommendedPlace(judged.comparison) : 0]),
    ...meaningNotes(workspace, training, models),
    ...(!judged && test.kind !== 'none' ? [untestedNote] : []),
  ];
  return {
    models,
    rule,
    comparison: judged?.comparison ?? null,
    heldOut: judged?.heldOut ?? null,
    chances: answered
      ? { ...answered.chances, probabilities: answered.chances.probabilities.slice(0, candidates.length) }
      : undefined,
    rematch: judged ? againstPredecessor(workspace, plan, testFile ? null : grouping.groups, judged) : null,
    notes,
    seconds: {
      encode: (grouped - began) / 1000 + final.encode,
      fit: final.fit,
      evaluate: Math.max(0, (performance.now() - grouped) / 1000 - final.encode - final.fit),
    },
  };
}
