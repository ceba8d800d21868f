/** Fits candidates without some rows, and collects their answers for those rows. */
import type { Workspace } from '../kernel/workspace';
import type { Population } from '../model/deal';
import { predictHeldOut } from '../model/held-out';
import { labelSets } from '../model/training';
import { Problem } from '../problem';
import { sum } from '../sum';
import { quoted } from '../words/format';
import { batchesOf, type Candidate, type CommonOptions, optionsFor } from './candidate';
import { ChanceKeeper } from './chances';
import type { Decide } from './decision';
import { answersOf } from './held-out';
import type { Chances, HeldOut } from '../project/schemas/held-out';
import { isEnoughToJudge } from '../sample/fair-set';
import { foldRounds, newestSplit, randomSplit, type Split, splitFrom } from '../sample/splits';
import type { FitSettings } from '../project/schemas/fit-settings';

function required(split: Split | null, cause: string): Split[][] {
  if (split) return [[split]];
  throw new Problem('no-split', `${cause} Under Options, test in another way.`);
}

/** Characters times categories: about two seconds' work. A row's meaning costs as much as so many characters. */
const [MOST_TEXT_WORK, MEANING_CHARACTERS] = [15e6, 100];
/** The same for the cells of other columns, in which curves and combinations are looked for. */
const MOST_CELL_WORK = 4e6;

/** The plain model is never held back. Further rounds only steady the figures a little, which is not worth a wait. */
function roundsAfforded(
  { training: { texts, columns, rows, classes } }: Population,
  automatic: boolean,
): number {
  let [characters, cells] = [0, 0];
  for (const column of columns)
    if (column.kind !== 'text') cells += automatic ? rows.length : 0;
    else if (texts)
      for (const row of rows)
        characters += MEANING_CHARACTERS + (column.levels[column.codes[row]]?.length ?? 0);
  const share = (characters / MOST_TEXT_WORK + cells / MOST_CELL_WORK) * (classes.length + 10);
  return Math.max(1, Math.floor(1 / share));
}

/** Rounds of splits. None where the test is a separate file or there is no test. */
export function splitsFor(
  { test, seed }: FitSettings,
  population: Population,
  times: Float64Array | null,
  automatic: boolean,
): Split[][] {
  if (test.kind === 'folds')
    return foldRounds(population, test.folds, seed).slice(0, roundsAfforded(population, automatic));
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

/** For each split of each round. `fair` is by row; a test that holds out too few of those is judged on all its rows. */
export function awaitingAnswers(
  { training, groups, counted }: Population,
  rounds: Split[][],
  fair: Uint8Array | null,
): HeldOut[][] {
  const isFair = (at: number) => fair?.[training.rows[at]] === 1;
  const enoughFair =
    fair && isEnoughToJudge(sum(rounds[0].map(({ test }) => test.filter(isFair).length)), fair);
  const labels = labelSets(training);
  return rounds.map((round) =>
    round.map(({ test, testWeights }) => ({
      rows: test.map((at) => training.rows[at]),
      labels: test.map((at) => labels[at]),
      ...(training.several && { sets: training.several.sets }),
      weights: testWeights,
      counted,
      groups: groups && test.map((at) => groups[at]),
      fair: enoughFair ? Uint8Array.from(test, (at) => Number(isFair(at))) : null,
      answers: [],
    })),
  );
}

export interface Testing extends CommonOptions {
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
): { rounds: HeldOut[][]; converged: boolean[]; chances: Chances } {
  const { training } = population;
  const rounds = awaitingAnswers(population, splits, fair);
  const keeper = new ChanceKeeper(rounds[0], training.classes.length);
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
      const { answers } = folds[split];
      converged[answers.length] &&= model.converged;
      if (split < rounds[0].length) keeper.add(split, answers.length, probabilities);
      answers.push(answersOf(model, probabilities, folds[split], decide));
      if (answers.length === batches[0].options.methods.length && split < rounds[0].length)
        onFold?.(rounds[0]);
    }
  }
  return { rounds, converged, chances: keeper.chances };
}
