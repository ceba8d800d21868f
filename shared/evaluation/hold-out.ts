/** Fits candidates without some rows, and collects their answers for those rows. */
import type { Workspace } from '../kernel/workspace';
import type { Population } from '../model/deal';
import { predictHeldOut } from '../model/held-out';
import { Problem } from '../problem';
import { sum } from '../sum';
import { quoted } from '../words/format';
import { batchesOf, type Candidate, type CommonOptions, optionsFor } from './candidate';
import type { Decide } from './decision';
import { answersFrom } from './held-out';
import type { HeldOut } from '../project/schemas/held-out';
import { foldRounds, newestSplit, randomSplit, type Split, splitFrom } from '../sample/splits';
import type { FitSettings } from '../project/schemas/fit-settings';

/** A test that holds out fewer rows of the fair set than this, as one split may, is judged on all its rows. */
const FEWEST_FAIR_ROWS = 30;

function required(split: Split | null, cause: string): Split[][] {
  if (split) return [[split]];
  throw new Problem('no-split', `${cause} Under Options, test in another way.`);
}

/** Rounds of splits. None where the test is a separate file or there is no test. */
export function splitsFor(
  { test, seed }: FitSettings,
  population: Population,
  times: Float64Array | null,
): Split[][] {
  if (test.kind === 'folds') return foldRounds(population, test.folds, seed);
  if (test.kind === 'split')
    return required(
      randomSplit(population, test.share, seed),
      'There are too few rows or groups for that split.',
    );
  if (test.kind === 'newest' && times)
    return required(
      newestSplit(population, times, test.share),
      `No labelled rows are newer than the others by ${quoted(test.column)}.`,
    );
  if (test.kind === 'last-file' && times)
    return required(
      splitFrom(population, times, 1),
      'That test needs labelled rows from both the last file and an earlier one.',
    );
  return [];
}

function awaitingAnswers(
  { training, groups, counted }: Population,
  split: Split,
  fair: Uint8Array | null,
): HeldOut {
  const rows = split.test.map((at) => training.rows[at]);
  return {
    rows,
    labels: split.test.map((at) => training.labels[at]),
    weights: split.testWeights,
    counted,
    groups: groups && split.test.map((at) => groups[at]),
    fair: fair && new Uint8Array(rows.length).map((_, at) => fair[rows[at]]),
    answers: [],
  };
}

interface Testing extends CommonOptions {
  decide: Decide;
  fair: Uint8Array | null;
  /** Hears the first round's folds each time that the first batch has answered one more. The rest have no answers yet. */
  onFold?: (folds: HeldOut[]) => void;
}

/** Every candidate answers the same rows of the same splits. `converged` has an entry for each. */
export function holdOut(
  workspace: Workspace,
  population: Population,
  splits: Split[][],
  candidates: readonly Candidate[],
  { decide, fair, onFold, ...common }: Testing,
): { rounds: HeldOut[][]; converged: boolean[] } {
  const { training } = population;
  const isFair = (at: number) => fair?.[training.rows[at]] === 1;
  const enoughFair = fair && sum(splits[0].map(({ test }) => test.filter(isFair).length)) >= FEWEST_FAIR_ROWS;
  const rounds = splits.map((round) =>
    round.map((split) => awaitingAnswers(population, split, enoughFair ? fair : null)),
  );
  const folds = rounds.flat();
  const converged = candidates.map(() => true);
  const batches = batchesOf(training, candidates);
  for (const [at, batch] of batches.entries()) {
    const predictions = predictHeldOut(
      workspace,
      batch.training,
      splits.flat(),
      optionsFor(batches, at, common),
    );
    for (const { split, model, probabilities } of predictions) {
      const { answers, labels } = folds[split];
      converged[answers.length] &&= model.converged;
      answers.push(answersFrom(probabilities, labels, decide));
      if (answers.length === batches[0].options.methods.length && split < rounds[0].length)
        onFold?.(rounds[0]);
    }
  }
  return { rounds, converged };
}
