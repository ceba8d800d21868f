/** Whether the verdict and the accuracy's interval can be believed, on made-up data sets whose truth is known. */
import { decider } from '@shared/evaluation/decision';
import { findingOf } from '@shared/evaluation/lead';
import { runFit } from '@shared/fits/run/run';
import { defaultFitSettings } from '@shared/project/schemas/fit-settings';
import { createWorkspace, type Workspace } from '@shared/kernel/workspace';
import { methods } from '@shared/model/model';
import { predictProbabilities } from '@shared/model/predict';
import { type Random, seededRandom } from '@shared/random/random';
import { sum } from '@shared/sum';
import { count, fixed, percent } from '@shared/words/format';
import { printTable } from '../frame/report';
import { crowded, draw, noise, type World, worldMakers } from './worlds';

const SIZES = [60, 200, 600, 2_000, 6_000];
const DATA_SETS_PER_SIZE = 80;
const FRESH_ROWS = 20_000;
const NOISE_DATA_SETS = 200;
const NOISE_ROWS = 90;

function defaultCompare(workspace: Workspace, world: World, size: number, random: Random) {
  const { columns, labels } = draw(world, size, random);
  const classes = Array.from({ length: world.classes }, (_, at) => `c${at}`);
  const training = { columns, classes, labels, rows: labels.map((_, row) => row), weights: null };
  const counts = { total: size, used: size, unlabelled: 0, leftOut: 0 };
  const terms = { columns: columns.map(({ name }) => name), automatic: true };
  return runFit(workspace, {
    target: 'label',
    settings: defaultFitSettings,
    candidates: methods.map((method) => ({ method, terms, penalty: defaultFitSettings.penalty })),
    baselines: [],
    sample: {
      training,
      weighting: 'none',
      splitsCounts: false,
      automatic: true,
      group: null,
      counts,
      unusedColumns: [],
      notes: [],
    },
    times: null,
    dates: null,
    testFile: null,
    fair: null,
    predecessor: null,
    threshold: null,
    notes: [],
  });
}

/** A default Compare on one data set, beside the true accuracy of the two models that it keeps. */
function trial(workspace: Workspace, size: number, seed: number, makers: typeof worldMakers) {
  const random = seededRandom(seed);
  const world = makers[seed % makers.length](random);
  const { models, comparison, heldOut } = defaultCompare(workspace, world, size, random);
  const [first, second] = heldOut?.answers ?? [];
  if (!comparison || first.predicted.every((answer, at) => answer === second.predicted[at])) return null;

  const fresh = draw(world, FRESH_ROWS, random);
  const decide = decider({ kind: 'likeliest' }, world.classes);
  const truths = models.map((model) => {
    const probabilities = predictProbabilities(workspace, model, fresh.columns);
    let right = 0;
    for (let at = 0; at < probabilities.length; at += world.classes)
      right += fresh.truth[at + decide(probabilities, at)];
    return right / FRESH_ROWS;
  });
  const lead = truths[0] - truths[1];
  const finding = findingOf(comparison.leads[0].accuracy);
  const declared = { ahead: 1, behind: -1, same: 0, unsettled: 0 }[finding];
  return {
    gap: Math.abs(lead),
    wrongWinner: declared !== 0 && declared !== Math.sign(lead),
    found: declared !== 0 && declared === Math.sign(lead),
    same: finding === 'same',
    flattery: comparison.scores[0].accuracy - truths[0],
    covered: comparison.scores.map(({ low, high }, at) => low <= truths[at] && truths[at] <= high),
  };
}

type Trial = NonNullable<ReturnType<typeof trial>>;

function summary(rows: string, trials: Trial[]) {
  const of = (flags: boolean[]) => `${flags.filter(Boolean).length} of ${flags.length}`;
  const share = (flags: boolean[]) => percent(flags.filter(Boolean).length / flags.length, 1);
  return {
    Rows: rows,
    'Data sets': trials.length,
    'Wrong winner (at most 5%)': share(trials.map(({ wrongWinner }) => wrongWinner)),
    'Lead of 2 to 4 points found': of(
      trials.filter(({ gap }) => gap >= 0.02 && gap <= 0.04).map(({ found }) => found),
    ),
    '“The same”, yet a point apart': of(trials.filter(({ same }) => same).map(({ gap }) => gap >= 0.01)),
    'Points above the truth': fixed((100 * sum(trials.map(({ flattery }) => flattery))) / trials.length, 1),
    'Interval covers (at least 90%)': share(trials.flatMap(({ covered }) => covered)),
  };
}

/** Data sets on which the methods never disagree are passed over. */
function trialsOf(workspace: Workspace, size: number, makers: typeof worldMakers): Trial[] {
  const trials: Trial[] = [];
  for (let seed = 1000 * size; trials.length < DATA_SETS_PER_SIZE; seed++) {
    const result = trial(workspace, size, seed, makers);
    if (result) trials.push(result);
  }
  return trials;
}

/** `only` may name sizes, `crowded` and `noise`. */
export function run(only: string[]): void {
  const workspace = createWorkspace();
  const cases = only.length > 0 ? only : [...SIZES.map(String), 'crowded', 'noise'];
  const sizes = cases.map(Number).filter((size) => size > 0);
  const bySize = sizes.map((size) => trialsOf(workspace, size, worldMakers));
  printTable([
    ...bySize.map((trials, at) => summary(count(sizes[at]), trials)),
    ...(sizes.length > 1 ? [summary('All', bySize.flat())] : []),
    ...(cases.includes('crowded')
      ? [summary('60, in about 20 categories', trialsOf(workspace, 60, [crowded]))]
      : []),
  ]);
  if (!cases.includes('noise')) return;

  const fooled = Array.from({ length: NOISE_DATA_SETS }, (_, seed) =>
    defaultCompare(workspace, noise, NOISE_ROWS, seededRandom(seed)),
  ).filter(({ comparison }) => comparison?.guessing.beaten);
  console.log(`\nPure noise was said to beat guessing in ${fooled.length} of ${NOISE_DATA_SETS} data sets.`);
}
