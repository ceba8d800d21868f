/** The words of a text that move its score most along a contrast. */
import type { Workspace } from '../kernel/workspace';
import { functionWordsAmong } from '../likeness/language';
import type { Weighted } from '../model/term-scores';
import type { TextColumn } from '../table/column';
import { layoutOf } from '../terms/design';
import { Lexicon, OPENING } from '../terms/words/lexicon';
import { TextReader } from '../terms/words/text-reader';
import { damped } from '../terms/words/tf-idf';
import { spreadPositions } from './learned-rows';

/** A word must move the score by this share of what the strongest does. */
const LEAST_SHARE = 0.25;

/** The language is told from so many texts. */
const ENOUGH_TEXTS = 200;

function functionWordsOf(lexicon: Lexicon, column: TextColumn): Set<string> {
  const words = [...spreadPositions(column.codes.length, ENOUGH_TEXTS)].flatMap((row) => {
    const place = lexicon.place(column, row);
    return [...lexicon.pool.subarray(place + 1, place + 1 + lexicon.pool[place])];
  });
  return functionWordsAmong(words.map((word) => lexicon.words[word]));
}

const countOnce = (counts: Map<number, number>, key: number) => counts.set(key, (counts.get(key) ?? 0) + 1);

/**
 * Gives a row's words that raise the score, or with `sign` −1 lower it, strongest first. A word counts with its
 * pieces and half of each pair that it is in. They are its exact contribution, but for the row's common scale.
 */
export function movingWords(workspace: Workspace, { design, weights }: Weighted, column: TextColumn) {
  const { term, first } = layoutOf(design).placed.find(
    ({ term: each }) => each.shape === 'words' && each.columns[0] === column.name,
  ) ?? { first: 0 };
  if (term?.shape !== 'words') return (): string[] => [];
  const reader = TextReader.of(workspace, term);
  const { lexicon } = reader;
  const functionWords = workspace.remember(column.codes, () =>
    functionWordsOf(Lexicon.of(workspace), column),
  );
  return (row: number, sign: number): string[] => {
    const place = lexicon.place(column, row);
    const words = lexicon.pool.subarray(place + 1, place + 1 + lexicon.pool[place]);
    const features = Array.from(words, (word, at) => {
      const [before, own] = [
        at > 0 ? reader.spellingOf(words[at - 1]).place : -1,
        reader.spellingOf(word).place,
      ];
      const pair = before >= 0 && own >= 0 ? reader.pairs.find(before, own) : -1;
      return pair < 0 ? -1 : term.words.length + pair;
    });
    const [wordUses, pairUses] = [new Map<number, number>(), new Map<number, number>()];
    words.forEach((word) => countOnce(wordUses, word));
    features.forEach((pair) => countOnce(pairUses, pair));

    const amounts = new Map<number, number>();
    const add = (word: number, amount: number) => amounts.set(word, (amounts.get(word) ?? 0) + sign * amount);
    for (const [word, uses] of wordUses) {
      const spelling = reader.spellingOf(word);
      add(
        word,
        damped(uses) *
          spelling.features.reduce(
            (total, feature, at) => total + spelling.values[at] * weights[first + feature],
            0,
          ),
      );
    }
    features.forEach((pair, at) => {
      if (pair < 0) return;
      const uses = pairUses.get(pair) ?? 1;
      const half = (damped(uses) * term.rarities[pair] * weights[first + pair]) / uses / 2;
      add(words[at - 1], half);
      add(words[at], half);
    });
    const ranked = [...amounts]
      .filter(([word, amount]) => amount > 0 && lexicon.words[word] !== OPENING)
      .sort((a, b) => b[1] - a[1]);
    return (
      ranked
        .filter(([, amount]) => amount >= LEAST_SHARE * ranked[0][1])
        .map(([word]) => lexicon.words[word])
        // An "of" or "my" tells a reader nothing, so it is named only where it moved the score most.
        .filter((word, at) => at === 0 || !functionWords.has(word))
    );
  };
}
