/** A text column, by its words, word pairs and character pieces. */
import { quoted } from '../../words/format';
import type { SparseShape } from '../shape';
import { learnGrowth } from './growth';
import { Lexicon } from './lexicon';
import { type Words, wordsSchema } from './schema';
import { TextReader } from './text-reader';
import { tfIdfRows } from './tf-idf';
import { learnWords } from './vocabulary';

/**
 * Text of length 1 wants a penalty this many times weaker than numbers do. Beside other kinds of column it is
 * lengthened by the square root of this, which has the same effect and lets one penalty suit them all.
 */
export const TEXT_LENIENCY = 100;

export const isTextAlone = (columns: readonly { kind: string }[]): boolean =>
  columns.every(({ kind }) => kind === 'text');

/** Of a row's features in a term that has this share of its text. */
export const textLength = (columns: readonly { kind: string }[], share: number): number =>
  Math.sqrt(isTextAlone(columns) ? share : share * TEXT_LENIENCY);

const shape: SparseShape<Words> = {
  storage: 'sparse',

  learn(column, _, learning) {
    const { workspace, columns, rows, weights, meaningShares } = learning;
    if (column.kind !== 'text') return [];
    const length = textLength(columns, 1 - (meaningShares?.get(column.name) ?? 0));
    const growth = learnGrowth(column, learning);
    // One category of several is often what kind of sentence it is, which the marks show.
    const lexicon = Lexicon.of(workspace, growth.usualWords !== undefined);
    return [{ ...learnWords(lexicon, column, rows, weights, length), ...growth }];
  },

  suits: ({ columns }, summaryOf) => summaryOf(columns[0])?.kind === 'text',
  size: ({ featureCount }) => featureCount,
  phrase: ({ columns }) => `the words of ${quoted(columns[0])}`,

  featureName({ words, pairs, pieces, pieceFeatures }, feature) {
    const pair = 2 * (feature - words.length);
    if (pair < 0) return words[feature];
    if (pair < pairs.length) return `${words[pairs[pair]]} ${words[pairs[pair + 1]]}`;
    return pieces[pieceFeatures.indexOf(feature)];
  },

  rows: tfIdfRows,

  carry(old, term, carry, workspace) {
    const [from, to] = [TextReader.of(workspace, old), TextReader.of(workspace, term)];
    const oldNgrams = term.words.map((word) => from.wordNgrams.get(word) ?? -1);
    for (let at = 0; at < term.pairs.length; at += 2) {
      const pair = from.pairs.find(oldNgrams[term.pairs[at]], oldNgrams[term.pairs[at + 1]]);
      oldNgrams.push(pair < 0 ? -1 : old.words.length + pair);
    }
    for (const piece of term.pieces) oldNgrams.push(from.pieceNgrams.get(piece) ?? -1);
    oldNgrams.forEach((oldNgram, ngram) => {
      if (oldNgram < 0) return;
      const factor = (from.loadings[oldNgram] * to.loadings[ngram] * old.length) / term.length;
      carry(from.features[oldNgram], to.features[ngram], factor);
    });
  },
};

export const words = { schema: wordsSchema, ...shape };
