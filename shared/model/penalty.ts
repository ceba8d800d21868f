/**
 * The automatic penalty. With few rows it is fixed. Otherwise rough fits walk along a ladder of penalties while the
 * log loss on held-out parts of the training rows falls, and a parabola through the last three rungs gives the answer.
 */
import { isTextAlone, TEXT_LENIENCY } from '../terms/words/words';
import { combine } from '../kernel/vectors';
import type { Workspace } from '../kernel/workspace';
import { seededRandom } from '../random/random';
import { sum } from '../sum';
import { encodeFirstTerms } from './automatic/first-terms';
import { writeColdStart } from './cold-start';
import { deal, type Portion, unitsOf, weightsWithout } from './deal';
import { encodeTraining } from './encoded';
import { type Method, type Model } from './model';
import { type Encoded, Objective } from './objective';
import { subsample } from './subsample';
import { sigmoid } from './probability';
import { modelOf } from './solve';
import { minimise } from './solver/minimise';
import { CHEAP_STEP, hasCostlyTexts, stepOperations, textTolerances } from './texts/effort';
import { withMeaning } from './texts/with-meaning';
import { bestThreshold, lossOfScored, type ScoredRow, scoredRows } from './threshold';
import type { Training, WeightedTraining } from './training';

/** Below this many rows a search too often loses to the fixed penalty. `npm run bench -- penalty` measures it. */
const FEWEST_ROWS = 40;
/** The best penalty changes little with the number of rows, so a larger table is searched on a sample. */
const MOST_ROWS = 20_000;
const MOST_ROWS_BESIDE_TEXT = 6000;
const FOLDS = 5;
/** Folds are held out in turn until they hold this many rows, or a step on each would no longer be cheap. */
const ENOUGH_HELD_OUT = 1000;
/** Each rung is this many times the next. */
const RUNG = 6;
/** From the fixed penalty. Weaker ones than this gain next to nothing, and are slow to fit. */
const [LOWEST_RUNG, HIGHEST_RUNG] = [-3, 5];
/** The walk goes on while a rung gains this share of the loss, plus 1: rows that are all right must not lead it on. */
const WORTHWHILE = 0.002;
const ROUGH = 1e-3;
/**
 * Many texts that are easy to tell apart want the weakest of penalties, which are slow to fit and right no more often.
 * All that those gain is surer answers, so the fixed penalty's scores are stretched instead, in these steps.
 */
const STRETCH = 1.12;
const [MOST_SHRINKS, MOST_STRETCHES] = [2, 5];

export interface Penalties {
  penalty: Record<Method, number>;
  /** The search's best rough fits, for the real ones to start from. */
  start: Model[];
  /** What the fitted weights are to be multiplied by. */
  stretch?: Partial<Record<Method, number>>;
  /** Where a row can have several classes. */
  threshold?: number;
}

interface Found {
  penalty: number;
  start?: Model;
  stretch?: number;
  /** Where a row can have several classes: the held-out rows under the best penalty that was tried. */
  scored?: ScoredRow[];
}

export const fixedPenalty = ({ columns }: Pick<Training, 'columns'>): number =>
  isTextAlone(columns) ? 1 / TEXT_LENIENCY : 1;

interface Fold {
  train: Float64Array;
  heldOut: Portion;
}

function innerFolds(encoded: Encoded, counted: boolean, seed: number): Fold[] {
  const { training } = encoded;
  const population = { training, groups: training.groups, counted };
  const units = unitsOf(population);
  if (units.sizes.length < FOLDS) return [];
  const rows = sum(units.sizes);
  const wanted = Math.min(
    Math.ceil((ENOUGH_HELD_OUT * FOLDS) / rows),
    Math.max(1, Math.floor(CHEAP_STEP / stepOperations(encoded))),
  );
  return deal(population, units, new Array<number>(FOLDS).fill(1), seededRandom(seed))
    .slice(0, wanted)
    .map((heldOut) => ({ heldOut, train: weightsWithout(training, heldOut) }));
}

/** Σ −w · log p. A class that the fold did not train on says nothing about the penalty. */
function heldOutLoss(objective: Objective, weights: Float64Array, heldOut: Portion): number {
  const { pass, totals, encoded } = objective;
  if (encoded.training.several) return lossOfScored(scoredRows(objective, weights, heldOut));
  const { answers, labels, width } = pass;
  pass.predict(width === 1 ? 'scores' : 'probabilities', weights);
  let loss = 0;
  for (let at = 0; at < heldOut.positions.length; at++) {
    const row = heldOut.positions[at];
    if (totals[labels[row] + Number(width === 1)] === 0) continue;
    const chance =
      width === 1
        ? sigmoid(labels[row] === 0 ? answers[row] : -answers[row])
        : answers[row * width + labels[row]];
    loss -= heldOut.weights[at] * Math.log(Math.max(chance, 1e-15));
  }
  return loss;
}

const isWorthwhile = (before: number, after: number) => before - after > WORTHWHILE * after + 1;

/** Null where the scores are much too sure. */
function bestStretch(lossAt: (stretch: number) => number, unstretched: number): number | null {
  const losses = new Map([[0, unstretched]]);
  const lossAfter = (steps: number) => {
    if (!losses.has(steps)) losses.set(steps, lossAt(STRETCH ** steps));
    return losses.get(steps) ?? 0;
  };
  const way = lossAfter(1) < unstretched ? 1 : -1;
  let steps = 0;
  while (
    steps > -MOST_SHRINKS &&
    steps < MOST_STRETCHES &&
    isWorthwhile(lossAfter(steps), lossAfter(steps + way))
  )
    steps += way;
  return steps === -MOST_SHRINKS ? null : STRETCH ** steps;
}

/** The rung, not always whole, with the lowest loss. It tries rung 1 first, since strong penalties fit fastest. */
function walk(lossAt: (rung: number) => number, lowest: number): number {
  const above = lossAt(1);
  const here = lossAt(0);
  const way = above < here ? 1 : -1;
  let rung = way === 1 ? 1 : 0;
  let [behind, current] = way === 1 ? [here, above] : [above, here];
  while (rung > lowest && rung < HIGHEST_RUNG && isWorthwhile(behind, current)) {
    const ahead = lossAt(rung + way);
    if (ahead >= current) return rung + (way * (behind - ahead)) / (2 * (behind - 2 * current + ahead));
    [behind, current, rung] = [current, ahead, rung + way];
  }
  return rung;
}

function search(encoded: Encoded, method: Method, folds: Fold[], onProgress: (share: number) => void): Found {
  const centre = fixedPenalty(encoded.training);
  const objective = new Objective(encoded.span?.encoded ?? encoded, method, centre);
  const vectors = folds.map(() => objective.vector());
  let tried = 0;
  let best: { loss: number; start?: Model; scored?: ScoredRow[] } = { loss: Infinity };
  const lossAt = (rung: number) => {
    objective.penalty = centre * RUNG ** rung;
    let loss = 0;
    const scored: ScoredRow[][] = [];
    folds.forEach(({ train, heldOut }, fold) => {
      objective.weigh(train);
      // A rough fit keeps traces of its start, so each fold starts only from its own weights.
      if (tried === 0) writeColdStart(objective, vectors[fold]);
      minimise(objective, vectors[fold], { tolerance: textTolerances(encoded)?.search ?? ROUGH });
      loss += heldOutLoss(objective, vectors[fold], heldOut);
      if (encoded.training.several) scored.push(scoredRows(objective, vectors[fold], heldOut));
    });
    if (loss < best.loss) {
      const start = encoded.span ? undefined : modelOf(objective, vectors[0], { value: 0, stop: 'optimum' });
      best = { loss, start, scored: scored.flat() };
    }
    onProgress(1 - 0.7 ** ++tried);
    return loss;
  };
  const found = (rung: number) => ({
    penalty: Number((centre * RUNG ** rung).toPrecision(2)),
    start: best.start,
    scored: best.scored,
  });
  if (!hasCostlyTexts(encoded)) return found(walk(lossAt, LOWEST_RUNG));
  if (!isTextAlone(encoded.training.columns)) return found(walk(lossAt, 0));

  const atFixed = lossAt(0);
  const stretched = objective.vector();
  const lossIfStretched = (stretch: number) =>
    sum(
      folds.map(({ heldOut }, fold) => {
        combine(encoded.workspace, stretched, stretch, vectors[fold]);
        return heldOutLoss(objective, stretched, heldOut);
      }),
    );
  const stretch = bestStretch(lossIfStretched, atFixed);
  if (stretch !== null) return { ...found(0), stretch };
  return found(walk((rung) => (rung === 0 ? atFixed : lossAt(rung)), 0));
}

export interface SearchOptions {
  methods: readonly Method[];
  /** Whether the model chooses its own terms. Otherwise it is the plain one. */
  automatic?: boolean;
  seed?: number;
  /** The rows from which a penalty is searched for. Only the benchmark that sets the default changes it. */
  fewestRows?: number;
  /** Hears a share from 0 to 1, many times a second. */
  onProgress?: (share: number) => void;
}

/** Sees no rows but those of `training`. `encoded` spares writing their features again. */
export function choosePenalties(
  workspace: Workspace,
  training: WeightedTraining,
  options: SearchOptions,
  encoded?: Encoded,
): Penalties {
  const { methods, seed = 0, fewestRows = FEWEST_ROWS, onProgress } = options;
  const fixed = fixedPenalty(training);
  const chosen: Penalties = { penalty: { multinomial: fixed, oneVsRest: fixed }, start: [] };
  const counted = training.weights.every(Number.isInteger);
  const rows = counted ? sum(training.weights) : training.rows.length;
  if (rows < fewestRows) return chosen;
  return workspace.scoped(() => {
    const encode = options.automatic ? encodeFirstTerms : encodeTraining;
    const isBesideText = training.texts !== undefined && !isTextAlone(training.columns);
    const share = (isBesideText ? MOST_ROWS_BESIDE_TEXT : MOST_ROWS) / training.rows.length;
    const weighed = encoded ? training : withMeaning(workspace, training, seed);
    const searched =
      share < 0.7
        ? encode(workspace, subsample(weighed, share, seed))
        : (encoded ?? encode(workspace, weighed));
    const folds = searched.learned.length < 2 ? [] : innerFolds(searched, counted, seed);
    if (folds.length === 0) return chosen;
    let found: Found | undefined;
    methods.forEach((method, at) => {
      const report = (share: number) => onProgress?.((at + share) / methods.length);
      // One-vs-rest's scores are about half as far from being sure enough, which spares it a search.
      if (found?.stretch && method === 'oneVsRest' && searched.learned.length > 2)
        found = { penalty: found.penalty, stretch: Math.sqrt(found.stretch) };
      else if (!found || searched.learned.length > 2)
        found = workspace.scoped(() => search(searched, method, folds, report));
      chosen.penalty[method] = found.penalty;
      if (found.stretch) chosen.stretch = { ...chosen.stretch, [method]: found.stretch };
      if (found.scored?.length)
        chosen.threshold = bestThreshold(found.scored, training.classes, found.stretch);
      if (found.start) chosen.start.push(found.start);
    });
    return chosen;
  });
}
