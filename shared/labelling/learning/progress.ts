/**
 * Accuracy against labels given. Each point is a model of the labels up to then, and all points are judged on the
 * same rows, so that the curve shows what the labels added and not the luck of the sample.
 */
import { decider } from '../../evaluation/decision';
import { answersOf } from '../../evaluation/held-out';
import { average, estimateShare, type Interval, spread, type Weighing } from '../../evaluation/intervals';
import { type Sample, sampleOf } from '../../sample/sample';
import { groupRows } from '../../sample/groups';
import { foldRounds, type Split } from '../../sample/splits';
import { isTextAlone } from '../../terms/words/words';
import { Z_95 } from '../../study/p-values';
import { preferredFor } from '../../evaluation/methods';
import type { Workspace } from '../../kernel/workspace';
import { ALONE } from '../../model/deal';
import { predictHeldOut } from '../../model/held-out';
import { fixedPenalty } from '../../model/penalty';
import { labelSets, type Training } from '../../model/training';
import type { Table } from '../../project/table';
import { randomOrder } from '../../sample/fair-set';
import { labelColumn } from '../../project/label-setup';
import { ownRows, type Ruled, ruledBy, rulesOf } from '../../rules/matches';
import { withTextsOf } from './request';

const FOLDS = 5;
const SEED = 1;
/** Folds are held out in turn until they hold this many rows. */
const ENOUGH_JUDGED = 2_000;
/** The shares of the labels at which the curve has a point. */
const STAGES = [1 / 8, 1 / 4, 1 / 2, 3 / 4, 1];
const FEWEST_LABELS = 10;

export interface ProgressRequest {
  sample: Sample;
  /** By row: its place in the order in which the labels were given, from 0. */
  turns: Int32Array;
  /** By row: 1 for those to judge by. Null for all labelled rows. */
  fair: Uint8Array | null;
  /** A rule's answer goes before the model's. */
  ruled: Ruled | null;
}

export interface Curve {
  /** By rising number of labels. The last is the headline. */
  points: (Interval & { labels: number; share: number })[];
  judged: number;
  /** What the later half of the labels added to the accuracy. */
  gain: (Interval & { labels: number; mean: number }) | null;
}

/** Imported labels come first, in random order; those given here follow in theirs. */
export function progressRequest(table: Table, fair: Uint8Array | null): ProgressRequest {
  const sample = sampleOf(table);
  const given = table.project.origins.get(labelColumn(table).name) ?? new Map<number, unknown>();
  const used = new Uint8Array(table.rowCount);
  for (const row of sample.training.rows) used[row] = 1;
  const turns = new Int32Array(table.rowCount);
  let turn = 0;
  for (const row of randomOrder(table)) if (used[row] && !given.has(row)) turns[row] = turn++;
  for (const row of given.keys()) if (used[row]) turns[row] = turn++;
  return {
    sample: { ...sample, training: withTextsOf(sample.training) },
    turns,
    fair,
    ruled: ruledBy(ownRows(table), rulesOf(table)),
  };
}

/** Only judged rows are dealt into folds, so every other label is always learned from, unless tied to one. */
function splitsOf({ sample, fair }: ProgressRequest, groups: Int32Array | null): Split[] {
  const { training } = sample;
  const weights = training.weights ?? new Float64Array(training.rows.length).fill(1);
  const isJudged = (at: number) => !fair || fair[training.rows[at]] === 1;
  const judged = training.rows.map((_, at) => at).filter(isJudged);
  // Not stratified: with a few rows to a category, that would spare a held-out row's own category while it thins
  // the others, and so flatter the model.
  const part = { ...training, several: undefined, rows: judged, labels: new Int32Array(judged.length) };
  const population = {
    training: { ...part, weights: Float64Array.from(judged, (at) => weights[at]) },
    groups: groups && renumbered(judged.map((at) => groups[at])),
    counted: sample.weighting === 'counts',
  };
  const [folds = []] = foldRounds(population, FOLDS, SEED, 1);
  return folds.slice(0, Math.ceil((ENOUGH_JUDGED * FOLDS) / judged.length)).map((fold) => {
    const test = fold.test.map((place) => judged[place]);
    const heldGroups = new Set(groups ? test.map((at) => groups[at]).filter((group) => group !== ALONE) : []);
    const trainWeights = weights.map((weight, at) => (groups && heldGroups.has(groups[at]) ? 0 : weight));
    const left = fold.trainWeights();
    for (const place of fold.test) trainWeights[judged[place]] = left[place];
    return { trainWeights: () => trainWeights, test, testWeights: fold.testWeights };
  });
}

/** Dealing into folds needs groups that are numbered below the number of rows. */
function renumbered(groups: Int32Array): Int32Array {
  const numbers = new Map([...new Set(groups)].map((group, number) => [group, number]));
  return groups.map((group) => (group === ALONE ? ALONE : (numbers.get(group) ?? ALONE)));
}

/** The figure must hold for the model that Compare would fit. On text alone a search costs much and changes little. */
export const judgedPenalty = (training: Training): number | 'auto' =>
  isTextAlone(training.columns) ? fixedPenalty(training) : 'auto';

/** For each held-out row, fold after fold: 1 if the first `count` labels got it right. Null if a fold has none. */
function rightAnswers(workspace: Workspace, request: ProgressRequest, splits: Split[], count: number) {
  const {
    sample: { training },
    ruled,
  } = request;
  const early = splits.map(({ trainWeights, test }) => ({
    trainWeights: () =>
      trainWeights().map((weight, at) => (request.turns[training.rows[at]] < count ? weight : 0)),
    test,
  }));
  if (!early.every(({ trainWeights }) => trainWeights().some((weight) => weight > 0))) return null;
  const decide = decider({ kind: 'likeliest' }, training.classes.length);
  const options = {
    methods: [preferredFor(training)],
    penalty: judgedPenalty(training),
    automatic: request.sample.automatic,
  };
  const [given, sets] = [labelSets(training), training.several?.sets.slice()];
  return Array.from(
    predictHeldOut(workspace, training, early, options),
    ({ split, model, probabilities }) => {
      const labels = early[split].test.map((at) => given[at]);
      const { predicted } = answersOf(model, probabilities, { labels, sets }, decide);
      return Array.from(predicted, (answer, at) => {
        const byRule = ruled?.levels[ruled.codes[training.rows[early[split].test[at]]]];
        return Number((byRule ?? training.classes[answer]) === training.classes[labels[at]]);
      });
    },
  ).flat();
}

/** Null while there are too few labels to hold any out. */
export function measureProgress(
  workspace: Workspace,
  request: ProgressRequest,
  stages = STAGES,
): Curve | null {
  const { sample } = request;
  const total = sample.training.rows.length;
  const { groups } = groupRows(sample);
  const splits = splitsOf(request, groups);
  const tested = Int32Array.from(splits.flatMap(({ test }) => [...test]));
  const weights = Float64Array.from(splits.flatMap(({ testWeights }) => [...testWeights]));
  const weighing: Weighing = {
    weights,
    times: sample.weighting === 'counts' ? weights : null,
    groups: groups && tested.map((at) => groups[at]),
  };

  const measured = stages.flatMap((stage) => {
    const labels = Math.round(stage * total);
    const right =
      labels >= FEWEST_LABELS && splits.length > 0 && rightAnswers(workspace, request, splits, labels);
    return right ? [{ stage, labels, right }] : [];
  });
  const [half, all] = [1 / 2, 1].map((wanted) => measured.find(({ stage }) => stage === wanted));
  if (!all) return null;
  const points = measured.map(({ labels, right }) => ({
    labels,
    ...estimateShare(weighing, (at) => right[at]),
  }));
  const judged = new Set(tested).size;
  if (!half) return { points, judged, gain: null };

  const gained = (at: number) => all.right[at] - half.right[at];
  const mean = average(weighing, gained);
  // Where no row changed sides the spread is 0, yet up to 3 in so many rows still could.
  const margin = Math.max(Z_95 * Math.sqrt(spread(weighing, (at) => gained(at) - mean)), 3 / judged);
  return {
    points,
    judged,
    gain: { labels: total - half.labels, mean, low: mean - margin, high: mean + margin },
  };
}
