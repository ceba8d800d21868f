/** Tests the model's recipe once more, on held-out rows that have been made like the rows to be predicted. */
import { ChanceKeeper } from '../../evaluation/chances';
import type { Decide } from '../../evaluation/decision';
import { answersOf, headlineRows, joinFolds } from '../../evaluation/held-out';
import { awaitingAnswers } from '../../evaluation/hold-out';
import { average } from '../../evaluation/intervals';
import { isRight } from '../../evaluation/scores';
import type { Workspace } from '../../kernel/workspace';
import { predictHeldOut } from '../../model/held-out';
import type { Model } from '../../model/model';
import { predictProbabilities } from '../../model/predict';
import type { Answers, Chances, HeldOut } from '../../project/schemas/held-out';
import { seededRandom } from '../../random/random';
import { populationOf } from '../../sample/groups';
import { NEWEST_SHARE } from '../../sample/newest';
import { foldRounds, newestSplit, type Split } from '../../sample/splits';
import { sum } from '../../sum';
import { BLANK, type InputColumn } from '../../table/column';
import { TextIndex } from '../../table/text-index';
import type { RetestSample } from './retest-sample';
import type { Difference } from './untested';

const FOLDS = 5;
/** Folds are held out in turn until they hold this many rows. */
const ENOUGH_JUDGED = 4_000;

/** Classes are the current categories, and rows are the project's. */
export interface Retest {
  heldOut: HeldOut;
  folds: number;
  chances: Chances;
  /** By category: how much higher the model in use puts its mean probability on the same rows. Empty for none. */
  shifts: number[];
}

/**
 * Each learned row draws one of the `odd` rows and takes over its odd cells. So one test measures any mixture of
 * oddities, in the shares in which they occur.
 */
export function madeOdd(
  { training, seed }: RetestSample,
  differences: readonly Difference[],
  odd: Int32Array,
): InputColumn[] {
  const random = seededRandom(seed);
  const donors = training.rows.map(() => odd[Math.floor(random() * odd.length)]);
  return training.columns.map((column) => {
    const own = differences.filter((difference) => difference.column.name === column.name);
    const source = own.at(0)?.column;
    const isOdd = (row: number) => own.some(({ holds }) => holds(donors[row]));
    if (source && 'values' in source && 'values' in column) {
      const values = column.values.map((value, row) => (isOdd(row) ? source.values[donors[row]] : value));
      return { ...column, values };
    }
    if (!source || !('codes' in source && 'codes' in column)) return column;
    const levels = new TextIndex();
    const codes = column.codes.map((code, row) => {
      const [from, cell] = isOdd(row) ? [source, source.codes[donors[row]]] : [column, code];
      return cell === BLANK ? BLANK : levels.codeOf(from.levels[cell]);
    });
    return { ...column, codes, levels: levels.texts };
  });
}

interface Retesting {
  onNewest: boolean;
  decide: Decide;
  modelInUse: Model;
  /** Its probabilities, by the current categories. */
  answerInUse: (columns: InputColumn[], rows: Int32Array) => Float64Array;
  onProgress: (share: number) => void;
}

/** What a fit makes of cells that it never met is largely luck, so the retested models' errors are not those of the one in use. */
function shiftsOf(
  { rows, weights, counted, probabilities: [retested] }: Chances,
  inUse: Float64Array,
): number[] {
  const classCount = inUse.length / rows.length;
  const weighing = { weights: counted ? weights : weights.map(() => 1) };
  return Array.from({ length: rows.length > 0 ? classCount : 0 }, (_, category) =>
    average(weighing, (at) => inUse[at * classCount + category] - retested[at * classCount + category]),
  );
}

/** The model in use has learned from these rows, so if it still does worse than the retested ones, it is the better guide. */
function worseOf(heldOut: HeldOut, inUse: Answers): HeldOut {
  const [retested, own] = [heldOut.answers[0], inUse].map((answers) =>
    average(heldOut, isRight(heldOut, answers)),
  );
  return own < retested ? { ...heldOut, answers: [inUse] } : heldOut;
}

/** Answers each version of the learned rows' columns from the same fits: on the newest rows, or else in folds. */
export function retest(
  workspace: Workspace,
  learned: RetestSample,
  versions: InputColumn[][],
  { onNewest, decide, modelInUse, answerInUse, onProgress }: Retesting,
): (Retest | null)[] {
  const { training, candidate, seed, fair, times, sheetRows } = learned;
  const { population } = populationOf(learned);
  let splits: Split[];
  if (onNewest) splits = [times && newestSplit(population, times, NEWEST_SHARE)].filter((split) => !!split);
  else {
    const wanted = Math.ceil((ENOUGH_JUDGED * FOLDS) / (fair ? sum(fair) : training.rows.length));
    splits = foldRounds(population, FOLDS, seed, 1).at(0)?.slice(0, wanted) ?? [];
  }
  if (splits.length === 0) return versions.map(() => null);

  const tests = versions.map((columns) => {
    const [folds] = awaitingAnswers(population, [splits], fair);
    return { columns, folds, keeper: new ChanceKeeper(folds, training.classes.length) };
  });
  const { method, penalty, terms } = candidate;
  const { groups } = population;
  const options = { methods: [method], penalty, automatic: terms.automatic, seed, groups, onProgress };
  for (const { split, model } of predictHeldOut(workspace, training, splits, options))
    for (const { columns, folds, keeper } of tests) {
      const { rows, answers } = folds[split];
      const probabilities = predictProbabilities(workspace, model, columns, rows);
      answers.push(answersOf(model, probabilities, folds[split], decide));
      keeper.add(split, 0, probabilities);
    }
  const inSheet = <Part extends { rows: Int32Array }>(part: Part): Part => ({
    ...part,
    rows: part.rows.map((row) => sheetRows[row]),
  });
  return tests.map(({ columns, folds, keeper: { chances } }) => {
    const heldOut = headlineRows(joinFolds(folds));
    const isOdd = columns !== training.columns;
    const inUse = isOdd && answersOf(modelInUse, answerInUse(columns, heldOut.rows), heldOut, decide);
    return {
      heldOut: inSheet(inUse ? worseOf(heldOut, inUse) : heldOut),
      folds: folds.length,
      chances: inSheet(chances),
      shifts: isOdd ? shiftsOf(chances, answerInUse(columns, chances.rows)) : [],
    };
  });
}
