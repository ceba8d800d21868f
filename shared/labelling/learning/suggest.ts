/** The quick refit behind the Label screen: suggestions for a pool of unlabelled rows, and which to ask next. */
import { answerNames } from '../../evaluation/held-out';
import { preferredFor } from '../../evaluation/methods';
import type { Workspace } from '../../kernel/workspace';
import { eachProducts } from '../../likeness/points';
import { fitModels } from '../../model/fit';
import type { Model } from '../../model/model';
import { fixedPenalty } from '../../model/penalty';
import { predictProbabilities } from '../../model/predict';
import { setFinder, type Sets, singletons } from '../../model/sets';
import type { Training } from '../../model/training';
import { type Centres, findCentres, shareOfCentres, softmaxInPlace } from './centres';
import { likelySets } from './likely-sets';
import { lowest } from './lowest';
import { mostUseful } from './most-useful';
import { wordsFor } from './reasons';
import { type TextMap, textMapOf } from './text-map';

/** How many categories are suggested for a row. */
export const SUGGESTED = 3;
/** More cards than pass between two refits. */
const EXPLAINED = 20;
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
  /** The next rows of the person's queue, where that does not depend on the model. */
  ahead: number[];
  /** How many of the most useful rows to find. */
  batch: number;
  /** A category of which more rows are wanted. */
  sought: string | null;
  /** All of the label column's, with or without labels. A wording is the name and the description. */
  categories: { name: string; wording: string }[];
  /** The main column of texts among those that are learned from, and a sample of its rows. */
  text: { column: string; rows: Int32Array } | null;
  /** Where a row can have several categories. */
  separator?: string;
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
  /** The categories, then any sets of them that are suggested, each as a cell joins it. */
  classes: string[];
  /** Null until two categories have labels or, where there is text, names. */
  ranked: Ranked | null;
  /** False while the names are nearly all that there is to go by. The chances are then only a guess. */
  hasModel: boolean;
  /** Rows, best first. */
  useful: number[];
  /** By row, for those that may be shown next: the words that speak most for its first suggestion. */
  words: Map<number, string[]>;
}

/** What suggests: the model, the categories' centres among the texts, or both. */
interface Suggester {
  classes: string[];
  model: Model | null;
  map: TextMap | null;
  centres: Centres | null;
}

/** Rows × classes. */
function probabilitiesOf(workspace: Workspace, suggester: Suggester, training: Training, rows: Int32Array) {
  const { classes, model, map, centres } = suggester;
  const modelled = model
    ? predictProbabilities(workspace, model, training.columns, rows)
    : new Float64Array();
  if (!map || !centres) return modelled;
  const own = model?.classes ?? [];
  const places = classes.map((name) => own.indexOf(name));
  // A model of a few labels is sure of the categories that it has seen, for want of the others.
  const trust = training.rows.length / (training.rows.length + classes.length);
  const blended = new Float32Array(rows.length * classes.length);
  eachProducts(workspace, map.placeRows(rows), centres.points, (scores, at) => {
    places.forEach((place, category) => {
      const chance = place < 0 ? 1 / classes.length : modelled[at * own.length + place];
      scores[category] = centres.weight * scores[category] + trust * Math.log(chance);
    });
    softmaxInPlace(scores);
    // The centres know of one category to a row. Beside a model that gives several, they are one more reason for it.
    if (model?.several)
      places.forEach((place, category) => {
        const chance = place < 0 ? 0 : modelled[at * own.length + place];
        scores[category] = 1 - (1 - chance) * (1 - (1 - trust) * scores[category]);
      });
    blended.set(scores, at * classes.length);
  });
  return blended;
}

/** Writes the row's likeliest categories and their chances, which start as −1 and 0. */
function keepLikeliest(probabilities: ArrayLike<number>, likeliest: Int32Array, chances: Float32Array): void {
  for (let category = 0; category < probabilities.length; category++) {
    const chance = probabilities[category];
    for (let place = SUGGESTED - 1; place >= 0 && chance > chances[place]; place--) {
      if (place < SUGGESTED - 1) {
        chances[place + 1] = chances[place];
        likeliest[place + 1] = likeliest[place];
      }
      chances[place] = chance;
      likeliest[place] = category;
    }
  }
}

/** Adds the sets that it suggests to `sets`. */
function rank(
  workspace: Workspace,
  suggester: Suggester,
  { training, pool, sought }: SuggestRequest,
  sets: Sets,
): Ranked {
  const [several, placeOf] = [suggester.model?.several, setFinder(sets)];
  const classCount = suggester.classes.length;
  const likeliest = new Int32Array(pool.length * SUGGESTED).fill(-1);
  const chances = new Float32Array(likeliest.length);
  const soughtChances = new Float32Array(pool.length);
  const soughtClass = sought === null ? -1 : suggester.classes.indexOf(sought);
  const batch = Math.ceil(BATCH_VALUES / classCount);
  for (let first = 0; first < pool.length; first += batch) {
    const rows = pool.subarray(first, first + batch);
    const probabilities = probabilitiesOf(workspace, suggester, training, rows);
    for (let at = 0; at < rows.length; at++) {
      const best = (first + at) * SUGGESTED;
      const own = probabilities.subarray(at * classCount, (at + 1) * classCount);
      if (!several) keepLikeliest(own, likeliest.subarray(best), chances.subarray(best));
      else
        likelySets(own, suggester.classes, several.threshold, SUGGESTED).forEach(
          ({ members, chance }, place) => {
            likeliest[best + place] = placeOf(members);
            chances[best + place] = chance;
          },
        );
      if (soughtClass >= 0) soughtChances[first + at] = own[soughtClass];
    }
  }
  return { likeliest, chances, soughtChances };
}

/** The workspace keeps the last model, from whose weights the next fit starts. */
function refit(workspace: Workspace, { training, automatic }: SuggestRequest): Model {
  const last = workspace.remember(suggest, () => ({ models: [] as Model[] }));
  const penalty = automatic ? 'auto' : fixedPenalty(training);
  last.models = fitModels(workspace, training, {
    methods: [preferredFor(training)],
    penalty,
    automatic,
    quick: true,
    start: last.models,
  });
  return last.models[0];
}

function suggesterOf(workspace: Workspace, request: SuggestRequest): Suggester {
  const { training, pool, categories, text } = request;
  if (pool.length === 0) return { classes: training.classes, model: null, map: null, centres: null };
  const model = training.classes.length >= 2 ? refit(workspace, request) : null;
  const column = training.columns.find(({ name }) => name === text?.column);
  const map = text && column?.kind === 'text' ? textMapOf(workspace, column, text.rows) : null;
  const share = categories.length < 2 ? 0 : shareOfCentres(model, training.rows.length / categories.length);
  if (!map || share === 0) return { classes: training.classes, model, map, centres: null };

  const classes = categories.map(({ name }) => name);
  const places = training.classes.map((name) => classes.indexOf(name));
  const labelled = { rows: training.rows, labels: training.labels.map((label) => places[label]) };
  const wordings = categories.map(({ wording }) => wording);
  return { classes, model, map, centres: findCentres(workspace, map, wordings, labelled, share) };
}

/** The first suggestion for each of the rows that the queue will offer next. */
function nextSuggested(
  { pool, ahead, sought }: SuggestRequest,
  classes: string[],
  ranked: Ranked,
  useful: number[],
) {
  const places =
    sought === null
      ? (ahead.length > 0 ? ahead : useful).slice(0, EXPLAINED).map((row) => pool.indexOf(row))
      : lowest(
          ranked.soughtChances.map((chance) => -chance),
          EXPLAINED,
        );
  return new Map(places.map((at) => [pool[at], classes[ranked.likeliest[at * SUGGESTED]]]));
}

export function suggest(workspace: Workspace, request: SuggestRequest): Suggestions {
  const { pool, sought } = request;
  const suggester = suggesterOf(workspace, request);
  const { model, map, centres } = suggester;
  const sets = singletons(suggester.classes.length);
  const ranked = model || centres ? rank(workspace, suggester, request, sets) : null;
  const classes = answerNames({ sets }, suggester.classes, request.separator);
  const useful = mostUseful(workspace, request, ranked && gapsOf(ranked, request.open), map);
  const next = model && ranked && nextSuggested(request, classes, ranked, useful);
  const words = next ? wordsFor(workspace, model, request, next) : new Map<number, string[]>();
  return { classes, pool, sought, ranked, hasModel: model !== null, useful, words };
}

/**
 * The gap between the two highest log probabilities: how far the row stands from the border between those two.
 * The plain difference would favour rows that resemble no category at all, which teach less.
 */
const gapsOf = ({ chances }: Ranked, rows: number): Float32Array =>
  new Float32Array(rows).map((_, at) =>
    Math.abs(Math.log(chances[at * SUGGESTED] / chances[at * SUGGESTED + 1])),
  );
