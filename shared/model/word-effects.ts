/** What each word and word pair does to a model's scores. */
import type { Workspace } from '../kernel/workspace';
import { layoutOf } from '../terms/design';
import { OPENING } from '../terms/words/lexicon';
import { TextReader } from '../terms/words/text-reader';
import { classScores, type Model, scoreCountOf } from './model';

export interface WordEffects {
  column: string;
  /** Words, then word pairs with a space between. */
  ngrams: string[];
  /** Each n-gram's inverse document frequency, 1 + log((1 + rows) / (1 + rows that hold it)). */
  rarities: Float64Array;
  /** N-grams × classes: what one use adds to the scores before the row is scaled. A word's pieces count with it. */
  effects: Float64Array;
}

/** Gives a function that adds `value` times a feature's weight to each class's score. */
function scorer(model: Model) {
  const sources = classScores(model);
  const scoreCount = scoreCountOf(model.learned);
  return (scores: Float64Array, feature: number, value: number) =>
    sources.forEach((source, index) => {
      if (source) scores[index] += value * source.factor * model.weights[feature * scoreCount + source.score];
    });
}

const pairName = (first: string, second: string) => (first === OPENING ? `${second}…` : `${first} ${second}`);

/** For each text column. */
export function wordEffects(workspace: Workspace, model: Model): WordEffects[] {
  const classCount = model.classes.length;
  const add = scorer(model);
  return layoutOf(model.design).placed.flatMap(({ term, first }) => {
    if (term.shape !== 'words') return [];
    const { words, pairs, rarities } = term;
    const [column] = term.columns;
    const reader = TextReader.of(workspace, term);
    const ngrams = [...words];
    for (let at = 0; at < pairs.length; at += 2)
      ngrams.push(pairName(words[pairs[at]], words[pairs[at + 1]]));
    const effects = new Float64Array(ngrams.length * classCount);
    ngrams.forEach((name, ngram) => {
      // Every text has an opening, so by itself it tells of nothing.
      if (name === OPENING) return;
      const scores = effects.subarray(ngram * classCount, (ngram + 1) * classCount);
      const { features, values } =
        ngram < words.length ? reader.spell(name) : { features: [ngram], values: [rarities[ngram]] };
      features.forEach((feature, at) => add(scores, first + feature, values[at]));
    });
    return { column, ngrams, rarities: rarities.slice(0, ngrams.length), effects };
  });
}
