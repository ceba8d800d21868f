/** What a model's scores are made of. Scores are those of `predictScores`, but 0 for a class without training rows. */
import { encodeRows } from '../features/encode';
import { layoutOf } from '../features/encoding';
import { namedFeatures } from '../features/names';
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

export interface Contributions {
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
  const features = workspace.remember(encoding, () => namedFeatures(encoding));
  const intercept = new Float64Array(classes.length);
  const sums = new Map(encoding.columns.map(({ name }) => [name, new Float64Array(classes.length)]));
  const add = scorer(model);
  for (const [feature, value] of values) {
    const { column } = features[feature];
    add((column === null ? null : sums.get(column)) ?? intercept, feature, value);
  }
  return { intercept, columns: [...sums].map(([column, scores]) => ({ column, scores })) };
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
  const features = workspace.remember(model.encoding, () => namedFeatures(model.encoding));
  return layoutOf(model.encoding).texts.map(({ part, first }) => {
    const reader = TextReader.of(workspace, part);
    const own = [...part.rarities.keys()].filter((at) => at < part.words.length || at >= reader.firstPair);
    const terms = own.map((at) => features[first + at].name ?? '');
    const effects = new Float64Array(own.length * classCount);
    own.forEach((at, term) => {
      const scores = effects.subarray(term * classCount, (term + 1) * classCount);
      const spelling =
        at < part.words.length ? reader.spell(terms[term]) : { features: [at], values: [part.rarities[at]] };
      spelling.features.forEach((feature, entry) => add(scores, first + feature, spelling.values[entry]));
    });
    return {
      column: part.column,
      terms,
      rarities: Float64Array.from(own, (at) => part.rarities[at]),
      effects,
    };
  });
}
