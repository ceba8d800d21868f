/** Both methods' probabilities for one typed row, and which of its values pushed the model in use there. */
import { decider } from '../evaluation/decision';
import type { DecisionRule } from '../project/schemas/decision-rule';
import { isWord, segmentsOf } from '../terms/words/cut-words';
import { type Oddity, oddityChecks } from '../terms/oddities';
import type { Workspace } from '../kernel/workspace';
import { averageContributions, contributionsOf } from '../model/contributions';
import type { Method, Model } from '../model/model';
import { predictProbabilities, predictScores } from '../model/predict';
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

type Lead = (scores: Float64Array, offset?: number) => number;

/** What each word adds, found by scoring the text without it. */
function wordPushes(workspace: Workspace, model: Model, cells: Cell[], at: number, lead: Lead): Push[] {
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
    amount: lead(scores) - lead(scores, (row + 1) * model.classes.length),
  }));
}

/** The model in use comes first, and `cells` follow its columns. Without `category`, the pushes are towards the predicted one. */
export function whatIf(
  workspace: Workspace,
  [model, ...others]: Model[],
  rule: DecisionRule,
  cells: Cell[],
  category: string | null,
): WhatIf {
  const { classes, design, learned } = model;
  const columns = design.columns.map((column, at) => columnOfCells(column, [cells[at]]));

  const answers = [model, ...(learned.length > 2 ? others : [])].map((each) => {
    const probabilities = [...predictProbabilities(workspace, each, columns)];
    return { method: each.method, probabilities, predicted: decider(rule, classes.length)(probabilities) };
  });

  const [{ probabilities, predicted }] = answers;
  const towards = learned.find((index) => classes[index] === category) ?? predicted;
  const [strongest] = learned
    .filter((index) => index !== towards)
    .sort((a, b) => probabilities[b] - probabilities[a]);
  const alone = model.method === 'oneVsRest';
  const lead: Lead = (scores, offset = 0) =>
    scores[offset + towards] - (alone ? 0 : scores[offset + strongest]);
  const averages = averageContributions(model);
  const amounts = new Map<string, number>();
  contributionsOf(workspace, model, columns, 0).terms.forEach((scores, at) => {
    const own = design.terms[at].columns;
    const share = (lead(scores) - lead(averages[at])) / own.length;
    for (const column of own) amounts.set(column, (amounts.get(column) ?? 0) + share);
  });
  const pushes = design.columns.flatMap(({ name: column, kind }, at): Push[] =>
    kind === 'text'
      ? wordPushes(workspace, model, cells, at, lead)
      : [{ column, word: null, amount: amounts.get(column) ?? 0 }],
  );
  return {
    classes,
    answers,
    towards,
    rival: alone && learned.length > 2 ? null : strongest,
    pushes: pushes.sort((a, b) => Math.abs(b.amount) - Math.abs(a.amount)),
    oddities: oddityChecks(workspace, design, columns).flatMap(({ column, at }) => {
      const oddity = at(0);
      return oddity ? { column, oddity } : [];
    }),
  };
}
