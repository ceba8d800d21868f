/** Each method's probabilities for one typed row, and which of its values pushed the model in use there. */
import { indexOfLargest } from '../arrays/positions';
import { type Contrasted, contrasted, type Effects, effectScores } from '../effects/effects';
import { inputTitle } from '../effects/inputs';
import { contrastTowards, pushesOf } from '../effects/pushes';
import { decider, thresholdOf } from '../evaluation/decision';
import { byCategory, type Categories } from '../fits/recoding';
import { isWord, segmentsOf } from '../terms/words/cut-words';
import { type Oddity, oddityChecks } from '../terms/oddities';
import type { Workspace } from '../kernel/workspace';
import type { Method, Model } from '../model/model';
import { predictProbabilities, predictScores } from '../model/predict';
import { decideSet } from '../model/sets';
import { sum } from '../sum';
import { chance, listed, percent, quoted } from '../words/format';
import { type Cell, columnOfCells } from './what-if-form';

const MOST_WORDS = 60;

export interface Push {
  column: string;
  /** The columns that act with it in this row, or that say the same: "with age". */
  together: string | null;
  /** Null for the column as a whole. */
  word: string | null;
  /** In log odds: against an average row, or for a word against the same text without it. */
  amount: number;
}

export interface WhatIf {
  /** The current categories. Those that have been merged since the fit are one, as on Predict. */
  classes: string[];
  /** The model in use comes first. With two categories the methods are one model, and there is one answer. */
  answers: { method: Method; probabilities: number[]; predicted: number }[];
  /** Where a row can have several categories: all that it is given. */
  given: number[] | null;
  /** Why the model in use does not answer with the likeliest category. Null where it does. */
  whyNotLikeliest: string | null;
  /** The pushes are towards this class and away from `rival`. Under one-vs-rest the rival is null: all the rest. */
  towards: number;
  rival: number | null;
  /** Strongest first. */
  pushes: Push[];
  oddities: { column: string; oddity: Oddity }[];
}

/** The log odds that the pushes move, from the class scores that start at `offset`. */
type LogOdds = (scores: Float64Array, offset?: number) => number;

/** The score of several classes taken together: log Σ exp. */
function jointScore(scores: Float64Array, offset: number, classes: number[]): number {
  const own = classes.map((index) => scores[offset + index]);
  const highest = Math.max(...own);
  return highest + Math.log(sum(own.map((score) => Math.exp(score - highest))));
}

/** What each word adds, found by scoring the text without it. */
function wordPushes(workspace: Workspace, model: Model, cells: Cell[], at: number, logOdds: LogOdds): Push[] {
  const segments = segmentsOf(String(cells[at] ?? '').slice(0, 5000));
  const words = [...new Set(segments.filter(isWord).map((word) => word.toLowerCase()))].slice(0, MOST_WORDS);
  const texts = [null, ...words].map((word) =>
    segments.map((segment) => (segment.toLowerCase() === word ? ' ' : segment)).join(''),
  );
  const columns = model.design.columns.map((column, place) =>
    columnOfCells(column, place === at ? texts : texts.map(() => cells[place])),
  );
  const scores = predictScores(workspace, model, columns);
  const column = model.design.columns[at].name;
  return words.map((word, row) => ({
    column,
    together: null,
    word,
    amount: logOdds(scores) - logOdds(scores, (row + 1) * model.classes.length),
  }));
}

/** What each column or combination adds beside an average row, or for a text each word. */
function rowPushes(
  workspace: Workspace,
  along: Contrasted,
  cells: Cell[],
  byWords: (at: number) => Push[],
): Push[] {
  const { columns: learned } = along.design;
  const columns = learned.map((column, at) => columnOfCells(column, [cells[at]]));
  const texts = new Map(learned.flatMap(({ name, kind }, at) => (kind === 'text' ? [[name, at]] : [])));
  const scores = effectScores(workspace, along, columns, Int32Array.of(0));
  const pushes = pushesOf(along, scores, 0).flatMap(({ inputs, amount }): Push[] => {
    const [first, ...others] = inputs.map((input) => along.inputs[input]);
    const text = texts.get(first.column);
    if (text !== undefined) return byWords(text);
    const twins = first.twins.length > 0 ? `and ${listed(first.twins)}` : null;
    const together = others.length > 0 ? `with ${listed(others.map(inputTitle))}` : twins;
    return [{ column: inputTitle(first), together, word: null, amount }];
  });
  return pushes.sort((a, b) => Math.abs(b.amount) - Math.abs(a.amount));
}

function whyNotLikeliest(
  { names, rule }: Categories,
  probabilities: number[],
  predicted: number,
): string | null {
  const likeliest = indexOfLargest(probabilities);
  if (probabilities[likeliest] === probabilities[predicted]) return null;
  const answer = quoted(names[predicted]);
  const though = `${quoted(names[likeliest])} is likelier, at ${chance(probabilities[likeliest])}`;
  if (rule.kind !== 'equal-importance')
    return `${though}, but the threshold on Compare says ${answer} from ${percent(thresholdOf(rule, predicted))} up.`;
  return `${though}, but this fit treats rare categories as equally important, and ${answer} stands furthest above its usual ${percent(rule.shares[predicted])}.`;
}

/** The model in use comes first, and `cells` follow its columns. Without `category`, the pushes are towards the predicted one. */
export function whatIf(
  workspace: Workspace,
  [model, ...others]: Model[],
  effects: Effects,
  categories: Categories,
  cells: Cell[],
  category: string | null,
): WhatIf {
  const { design, learned } = model;
  const { names, ofClass, rule } = categories;
  const columns = design.columns.map((column, at) => columnOfCells(column, [cells[at]]));

  const answers = [model, ...(learned.length > 2 ? others : [])].map((each) => {
    const probabilities = [...byCategory(predictProbabilities(workspace, each, columns), categories)];
    return { method: each.method, probabilities, predicted: decider(rule, names.length)(probabilities) };
  });

  const [{ probabilities, predicted }] = answers;
  const known = [...new Set(learned.map((index) => ofClass[index]))];
  const towards = known.find((place) => names[place] === category) ?? predicted;
  const [strongest = null] = known
    .filter((place) => place !== towards)
    .sort((a, b) => probabilities[b] - probabilities[a]);
  const against = model.method === 'oneVsRest' ? null : strongest;
  const classesOf = (place: number) => learned.filter((index) => ofClass[index] === place);
  const logOdds: LogOdds = (scores, offset = 0) =>
    jointScore(scores, offset, classesOf(towards)) -
    (against === null ? 0 : jointScore(scores, offset, classesOf(against)));
  const contrast = contrastTowards(
    model,
    { shares: predictProbabilities(workspace, model, columns) },
    (index) => ofClass[index] === towards,
    (index) => ofClass[index] === against,
  );
  const byWords = (at: number) => wordPushes(workspace, model, cells, at, logOdds);
  return {
    classes: names,
    answers,
    given: categories.several ? decideSet(probabilities, names, categories.several.threshold) : null,
    whyNotLikeliest: whyNotLikeliest(categories, probabilities, predicted),
    towards,
    rival: learned.length > 2 ? against : strongest,
    pushes:
      strongest === null ? [] : rowPushes(workspace, contrasted(model, effects, contrast), cells, byWords),
    oddities: oddityChecks(workspace, design, columns).flatMap(({ column, at }) => {
      const oddity = at(0);
      return oddity ? { column, oddity } : [];
    }),
  };
}
