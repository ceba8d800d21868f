/** The words and word pairs that point most to each category. */
import type { Workspace } from '../kernel/workspace';
import { wordEffects, type WordEffects } from '../model/word-effects';
import type { Model } from '../model/model';

const WORDS_EACH = 8;

export interface TellingWords {
  column: string;
  /** Most telling first. */
  categories: { category: string; words: string[] }[];
}

/**
 * A word or pair tells for the category whose score it raises most, by its lead over the next one. The lead is multiplied by
 * the cube root of the share of rows that hold it, or a word seen twice would outrank one that people use.
 */
function ofColumn(
  { classes, learned }: Model,
  { column, ngrams, rarities, effects }: WordEffects,
): TellingWords {
  const found = classes.map((): { ngram: string; strength: number }[] => []);
  for (const [at, ngram] of ngrams.entries()) {
    let [best, highest, next] = [0, -Infinity, -Infinity];
    for (const index of learned) {
      const effect = effects[at * classes.length + index];
      next = Math.max(next, Math.min(effect, highest));
      if (effect > highest) [best, highest] = [index, effect];
    }
    if (highest > next)
      found[best].push({ ngram, strength: (highest - next) * Math.exp((1 - rarities[at]) / 3) });
  }
  const categories = learned.map((index) => ({
    category: classes[index],
    words: found[index]
      .sort((a, b) => b.strength - a.strength)
      .slice(0, WORDS_EACH)
      .map(({ ngram }) => ngram),
  }));
  return { column, categories };
}

export const tellingWords = (workspace: Workspace, model: Model): TellingWords[] =>
  wordEffects(workspace, model).map((effects) => ofColumn(model, effects));
