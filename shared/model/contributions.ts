/** What a model's scores are made of. Scores are those of `predictScores`, but 0 for a class without training rows. */
import { encodeRows } from '../features/encode';
import { layoutOf } from '../features/encoding';
import { TextReader } from '../features/text-reader';
import { expandRow } from '../kernel/design';
import type { Workspace } from '../kernel/workspace';
import type { Column } from '../table/column';
import { classScores, type Model, scoreCountOf } from './model';

/** Gives a function that adds `value` times a feature's weight to each class's score. */
function scorer(model: Model) {
  const sources = classScores(model);
  const scoreCount = scoreCountOf(model.learned);
  return (scores: Float64Array, feature: number, value: number) =>
    sources.forEach((source, index) => {
      if (source) scores[index] += value * source.factor * model.weights[feature * scoreCount + source.score];
    });
}

interface Contributions {
  intercept: Float64Array;
  /** In the order of the model's columns. With the intercept they add up to the row's scores. */
  columns: { column: string; scores: Float64Array }[];
}

export function contributionsOf(
  workspace: Workspace,
  model: Model,
  columns: readonly Column[],
  row: number,
): Contributions {
  const { encoding, classes } = model;
  const values = workspace.scoped(() =>
    expandRow(encodeRows(workspace, encoding, columns, Int32Array.of(row)), 0),
  );
  const { numbers, categories, texts } = layoutOf(encoding);
  const lastFirst = [...numbers, ...categories, ...texts].reverse();
  const intercept = new Float64Array(classes.length);
  const sums = new Map(encoding.columns.map(({ name }) => [name, new Float64Array(classes.length)]));
  const add = scorer(model);
  for (const [feature, value] of values) {
    const owner = lastFirst.find(({ first }) => first <= feature);
    add((owner && sums.get(owner.part.column)) ?? intercept, feature, value);
  }
  return { intercept, columns: [...sums].map(([column, scores]) => ({ column, scores })) };
}

/** By column, what it adds for the average training row. Numbers are centred, so only blanks and values count. */
export function averageContributions(model: Model): Map<string, Float64Array> {
  const { numbers, categories } = layoutOf(model.encoding);
  const averages = new Map<string, Float64Array>();
  const addScores = scorer(model);
  const add = (column: string, feature: number, share: number) => {
    const scores = averages.get(column) ?? new Float64Array(model.classes.length);
    averages.set(column, scores);
    addScores(scores, feature, share);
  };
  for (const { part, first } of numbers)
    if (part.blankShare > 0) add(part.column, first + 1, part.blankShare);
  for (const { part, first } of categories)
    part.shares.forEach((share, at) => add(part.column, first + at, share));
  return averages;
}

export interface TermEffects {
  column: string;
  /** Words, then word pairs with a space between. */
  terms: string[];
  /** Each term's inverse document frequency, 1 + log((1 + rows) / (1 + rows that hold it)). */
  rarities: Float64Array;
  /** Terms × classes: what one use adds to the scores before the row is scaled. A word's pieces count with it. */
  effects: Float64Array;
}

/** For each text column. */
export function termEffects(workspace: Workspace, model: Model): TermEffects[] {
  const classCount = model.classes.length;
  const add = scorer(model);
  return layoutOf(model.encoding).texts.map(({ part, first }) => {
    const { column, words, pairs, rarities } = part;
    const reader = TextReader.of(workspace, part);
    const terms = [...words];
    for (let at = 0; at < pairs.length; at += 2) terms.push(`${words[pairs[at]]} ${words[pairs[at + 1]]}`);
    const effects = new Float64Array(terms.length * classCount);
    terms.forEach((name, term) => {
      const scores = effects.subarray(term * classCount, (term + 1) * classCount);
      const { features, values } =
        term < words.length ? reader.spell(name) : { features: [term], values: [rarities[term]] };
      features.forEach((feature, at) => add(scores, first + feature, values[at]));
    });
    return { column, terms, rarities: rarities.slice(0, terms.length), effects };
  });
}
