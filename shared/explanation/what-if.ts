/** Each method's probabilities for one typed row, and which of its values pushed the model in use there. */
import { decider } from '../evaluation/decision';
import { byCategory, type Categories } from '../fits/recoding';
import { isWord, segmentsOf } from '../terms/words/cut-words';
import { type Oddity, oddityChecks } from '../terms/oddities';
import type { Workspace } from '../kernel/workspace';
import { averageContributions, contributionsOf } from '../model/contributions';
import type { Method, Model } from '../model/model';
import { predictProbabilities, predictScores } from '../model/predict';
import { sum } from '../sum';
import { type Cell, columnOfCells } from './what-if-form';

const MOST_WORDS = 60;

export interface Push {
  column: string;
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
    word,
    amount: logOdds(scores) - logOdds(scores, (row + 1) * model.classes.length),
  }));
}

/** What each column adds beside an average row, or for a text each word. A term's share is split among its columns. */
function pushesOf(workspace: Workspace, model: Model, cells: Cell[], logOdds: LogOdds): Push[] {
  const { design } = model;
  const columns = design.columns.map((column, at) => columnOfCells(column, [cells[at]]));
  const whole = predictScores(workspace, model, columns);
  const averages = averageContributions(model);
  const amounts = new Map<string, number>();
  contributionsOf(workspace, model, columns, 0).terms.forEach((scores, at) => {
    const ifAverage = whole.map((score, index) => score - scores[index] + averages[at][index]);
    const own = design.terms[at].columns;
    const share = (logOdds(whole) - logOdds(ifAverage)) / own.length;
    for (const column of own) amounts.set(column, (amounts.get(column) ?? 0) + share);
  });
  const pushes = design.columns.flatMap(({ name: column, kind }, at): Push[] =>
    kind === 'text'
      ? wordPushes(workspace, model, cells, at, logOdds)
      : [{ column, word: null, amount: amounts.get(column) ?? 0 }],
  );
  return pushes.sort((a, b) => Math.abs(b.amount) - Math.abs(a.amount));
}

/** The model in use comes first, and `cells` follow its columns. Without `category`, the pushes are towards the predicted one. */
export function whatIf(
  workspace: Workspace,
  [model, ...others]: Model[],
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
  return {
    classes: names,
    answers,
    towards,
    rival: learned.length > 2 ? against : strongest,
    pushes: strongest === null ? [] : pushesOf(workspace, model, cells, logOdds),
    oddities: oddityChecks(workspace, design, columns).flatMap(({ column, at }) => {
      const oddity = at(0);
      return oddity ? { column, oddity } : [];
    }),
  };
}
