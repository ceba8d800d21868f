/** Columns ranked by how much held-out results suffer when the model is fitted again without them. */
import { decider } from '../evaluation/decision';
import type { DecisionRule } from '../project/schemas/decision-rule';

import { groupRows } from '../sample/groups';
import { foldRounds, type Split } from '../sample/splits';
import { layoutOf, meanSquares } from '../terms/design';
import type { Workspace } from '../kernel/workspace';
import { predictHeldOut } from '../model/held-out';
import { type Model, scoreCountOf } from '../model/model';
import { fixedPenalty } from '../model/penalty';
import { subsample } from '../model/subsample';
import { reweighted, type Training } from '../model/training';
import { sum } from '../sum';
import { quoted } from '../words/format';
import type { Rows } from './subject';

/** Each column costs a fit on every fold, so large tables are sampled and wide ones screened. */
const MOST_ROWS = 40_000;
const MOST_COLUMNS = 40;
const FOLDS = 5;
/** Folds are held out in turn, and dealt again, until they have given this many answers. */
const ENOUGH_ANSWERS = 2_000;
const MOST_ROUNDS = 4;
/** A category that a fold never saw has probability 0 with or without the column. */
const LEAST_PROBABILITY = 1e-15;

export interface RankingInput {
  sample: Rows;
  model: Model;
  rule: DecisionRule;
  seed: number;
}

export interface RankedColumn {
  column: string;
  /** Held-out log loss without the column, minus that with it. */
  lossRise: number;
  /** The rise exceeds its standard error. That is bar enough, since a column of noise makes held-out results worse. */
  clear: boolean;
  accuracyWithout: number;
}

export interface Ranking {
  accuracy: number;
  logLoss: number;
  /** Most missed first. */
  columns: RankedColumn[];
  /** Rows that were held out at least once. */
  heldOutRows: number;
  /** The rows in the sample, where the table was too large to use whole. */
  sampledRows: number | null;
  /** Columns that were not tried, because the model gives them the least weight. */
  untried: number;
}

/** The columns whose weights move the scores most. A number is standardised, and a value counts by its share of rows. */
function weightiest({ design, weights, learned }: Model, names: string[]): string[] {
  if (names.length <= MOST_COLUMNS) return names;
  const squares = meanSquares(design);
  const scoreCount = scoreCountOf(learned);
  const sizes = new Map<string, number>();
  for (const { term, first, size } of layoutOf(design).placed) {
    let moved = 0;
    for (let at = first * scoreCount; at < (first + size) * scoreCount; at++)
      moved += weights[at] ** 2 * (squares[Math.floor(at / scoreCount)] ?? 1);
    for (const column of term.columns) sizes.set(column, (sizes.get(column) ?? 0) + moved);
  }
  return [...names].sort((a, b) => (sizes.get(b) ?? 0) - (sizes.get(a) ?? 0)).slice(0, MOST_COLUMNS);
}

function trialOf({ sample, seed }: RankingInput) {
  const share = MOST_ROWS / sample.training.rows.length;
  const whole = reweighted(sample.training, null);
  const training = share < 1 ? subsample(whole, share, seed) : whole;
  const counted = sample.weighting === 'counts' && training.weights.every(Number.isInteger);
  const { groups } = groupRows({ ...sample, training });
  const splits: Split[] = [];
  let answers = 0;
  for (const split of foldRounds({ training, groups, counted }, FOLDS, seed).slice(0, MOST_ROUNDS).flat())
    if (answers < ENOUGH_ANSWERS) {
      splits.push(split);
      answers += split.test.length;
    }
  return { training, splits, counted, sampledRows: share < 1 ? training.rows.length : null };
}

/** By training row, over all the times that it was held out: its weight, and its weighted loss and right answers. */
function emptyTally({ rows }: Training) {
  const zeros = () => new Float64Array(rows.length);
  return { weights: zeros(), losses: zeros(), right: zeros() };
}
type Tally = ReturnType<typeof emptyTally>;

/** The paired difference, with each row as one observation however often it was held out. */
function riseOf(whole: Tally, without: Tally, rowWeights: Float64Array, counted: boolean) {
  const total = sum(whole.weights);
  const lossRise = (sum(without.losses) - sum(whole.losses)) / total;
  const spread = whole.weights.map((weight, at) => {
    const gap = without.losses[at] - whole.losses[at] - lossRise * weight;
    return (gap / total) ** 2 / (counted ? rowWeights[at] : 1);
  });
  return { lossRise, clear: lossRise > Math.max(1e-6, Math.sqrt(sum(spread))) };
}

export function rankColumns(
  workspace: Workspace,
  input: RankingInput,
  onProgress: (fraction: number, detail: string) => void,
): Ranking | null {
  const { model, rule } = input;
  const { training, splits, counted, sampledRows } = trialOf(input);
  if (splits.length === 0) return null;
  const { classes, labels, columns } = training;
  const sameClasses = JSON.stringify(classes) === JSON.stringify(model.classes);
  const decide = decider(sameClasses ? rule : { kind: 'likeliest' }, classes.length);
  const penalty = model.penalty > 0 ? model.penalty : fixedPenalty(training);
  const tried = weightiest(
    model,
    columns.map(({ name }) => name),
  );

  const [whole, ...partial] = [null, ...tried].map((dropped, turn) => {
    const tally = emptyTally(training);
    const kept = { ...training, columns: columns.filter(({ name }) => name !== dropped) };
    const detail = dropped === null ? 'With every column' : `Without ${quoted(dropped)}`;
    const results = predictHeldOut(workspace, kept, splits, {
      ...{ methods: [model.method], penalty, start: [model] },
      onProgress: (share) => onProgress((turn + share) / (tried.length + 1), detail),
    });
    for (const { split, probabilities } of results)
      for (const [entry, at] of splits[split].test.entries()) {
        const weight = splits[split].testWeights[entry];
        const offset = entry * classes.length;
        tally.weights[at] += weight;
        tally.losses[at] -=
          weight * Math.log(Math.max(probabilities[offset + labels[at]], LEAST_PROBABILITY));
        if (decide(probabilities, offset) === labels[at]) tally.right[at] += weight;
      }
    return tally;
  });

  const total = sum(whole.weights);
  const ranked = partial.map((without, at) => ({
    column: tried[at],
    ...riseOf(whole, without, training.weights, counted),
    accuracyWithout: sum(without.right) / total,
  }));
  return {
    accuracy: sum(whole.right) / total,
    logLoss: sum(whole.losses) / total,
    columns: ranked.sort((a, b) => b.lossRise - a.lossRise),
    heldOutRows: sum(
      whole.weights.map((weight, at) => (weight === 0 ? 0 : counted ? training.weights[at] : 1)),
    ),
    sampledRows,
    untried: columns.length - tried.length,
  };
}
