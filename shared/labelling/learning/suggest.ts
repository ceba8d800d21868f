/** The quick refit behind the Label screen: suggestions for a pool of unlabelled rows, and which to ask next. */
import { preferredMethod } from '../../evaluation/methods';
import type { Workspace } from '../../kernel/workspace';
import { fitModels } from '../../model/fit';
import type { Model } from '../../model/model';
import { fixedPenalty } from '../../model/penalty';
import { predictProbabilities } from '../../model/predict';
import type { Training } from '../../model/training';
import { mostUseful } from './most-useful';

/** How many categories are suggested for a row. */
export const SUGGESTED = 3;
/** Rows are scored in batches of about this many probabilities, of which only the highest are kept. */
const BATCH_VALUES = 2_000_000;

export interface SuggestRequest {
  training: Training;
  /** Whether the model chooses its own terms. */
  automatic: boolean;
  /** The unlabelled rows to score. The first `open` of them may be asked next, and stand in random order. */
  pool: Int32Array;
  open: number;
  /** Rows that were shown and not labelled, so that their like is not asked either. */
  passed: Int32Array;
  /** How many of the most useful rows to find. */
  batch: number;
  /** A category of which more rows are wanted. */
  sought: string | null;
}

export interface Ranked {
  /** Pool × `SUGGESTED`, likeliest first: an index into `classes`, or −1. */
  likeliest: Int32Array;
  /** Parallel to `likeliest`. */
  chances: Float32Array;
  /** Parallel to the pool: the probability of the sought category. */
  soughtChances: Float32Array;
}

export interface Suggestions extends Pick<SuggestRequest, 'pool' | 'sought'> {
  classes: string[];
  /** Null until two categories have labels. */
  ranked: Ranked | null;
  /** Rows, best first. */
  useful: number[];
}

function rank(workspace: Workspace, model: Model, { training, pool, sought }: SuggestRequest): Ranked {
  const classCount = model.classes.length;
  const likeliest = new Int32Array(pool.length * SUGGESTED).fill(-1);
  const chances = new Float32Array(likeliest.length);
  const soughtChances = new Float32Array(pool.length);
  const soughtClass = sought === null ? -1 : model.classes.indexOf(sought);
  const batch = Math.ceil(BATCH_VALUES / classCount);
  for (let first = 0; first < pool.length; first += batch) {
    const rows = pool.subarray(first, first + batch);
    const probabilities = predictProbabilities(workspace, model, training.columns, rows);
    for (let at = 0; at < rows.length; at++) {
      const best = (first + at) * SUGGESTED;
      for (let category = 0; category < classCount; category++) {
        const chance = probabilities[at * classCount + category];
        for (let place = best + SUGGESTED - 1; place >= best && chance > chances[place]; place--) {
          if (place < best + SUGGESTED - 1) {
            chances[place + 1] = chances[place];
            likeliest[place + 1] = likeliest[place];
          }
          chances[place] = chance;
          likeliest[place] = category;
        }
      }
      if (soughtClass >= 0) soughtChances[first + at] = probabilities[at * classCount + soughtClass];
    }
  }
  return { likeliest, chances, soughtChances };
}

/** The workspace keeps the last model, from whose weights the next fit starts. */
export function suggest(workspace: Workspace, request: SuggestRequest): Suggestions {
  const { training, automatic, pool, sought } = request;
  let ranked: Ranked | null = null;
  if (training.classes.length >= 2 && pool.length > 0) {
    const last = workspace.remember(suggest, () => ({ models: [] as Model[] }));
    const penalty = automatic ? 'auto' : fixedPenalty(training);
    last.models = fitModels(workspace, training, {
      methods: [preferredMethod],
      penalty,
      automatic,
      quick: true,
      start: last.models,
    });
    ranked = rank(workspace, last.models[0], request);
  }
  const gaps = ranked && gapsOf(ranked, request.open);
  return { classes: training.classes, pool, sought, ranked, useful: mostUseful(workspace, request, gaps) };
}

/**
 * The gap between the two highest log probabilities: how far the row stands from the border between those two.
 * The plain difference would favour rows that resemble no category at all, which teach less.
 */
const gapsOf = ({ chances }: Ranked, rows: number): Float32Array =>
  new Float32Array(rows).map((_, at) => Math.log(chances[at * SUGGESTED] / chances[at * SUGGESTED + 1]));
