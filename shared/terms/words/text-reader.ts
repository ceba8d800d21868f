/** Looks up a words term's features. Built once for a term, because its tables cost more than a few rows do. */
import type { Workspace } from '../../kernel/workspace';
import type { Words } from './schema';
import { Lexicon, piecesOf } from './lexicon';
import { PairTable } from './pair-table';

/** A word has some twenty pieces, so each counts for less than the word or a pair. */
const PIECE_WEIGHT = 0.6;

/** What one use of a word adds to a row: its own feature and those of its pieces, as far as they are known. */
export interface Spelling {
  /** Among the term's words, or -1. */
  place: number;
  features: number[];
  values: number[];
  squaredLength: number;
}

export class TextReader {
  /** Each word's and each piece's n-gram. A pair's n-gram is its number in `pairs` plus the number of words. */
  readonly wordNgrams: Map<string, number>;
  readonly pieceNgrams: Map<string, number>;
  readonly pairs = new PairTable();
  /** For each n-gram: its feature, and the share of its value that goes there. A feature's squared loadings add up to 1. */
  readonly features: Int32Array;
  readonly loadings: Float64Array;
  private readonly values: Float64Array;
  private readonly spellings = new Map<number, Spelling>();

  static of(workspace: Workspace, term: Words): TextReader {
    return workspace.remember(term, () => new TextReader(Lexicon.of(workspace, term.marks), term));
  }

  private constructor(
    readonly lexicon: Lexicon,
    readonly term: Words,
  ) {
    const { words, pairs, pieces, pieceFeatures, rarities } = term;
    const firstPiece = rarities.length - pieces.length;
    this.wordNgrams = new Map(words.map((word, ngram) => [word, ngram]));
    this.pieceNgrams = new Map(pieces.map((piece, at) => [piece, firstPiece + at]));
    for (let at = 0; at < pairs.length; at += 2) this.pairs.add(pairs[at], pairs[at + 1]);
    this.values = rarities.map((rarity, ngram) => (ngram < firstPiece ? rarity : PIECE_WEIGHT * rarity));
    this.features = new Int32Array(rarities.length).map((_, ngram) =>
      ngram < firstPiece ? ngram : pieceFeatures[ngram - firstPiece],
    );
    const squares = new Float64Array(term.featureCount);
    this.values.forEach((value, ngram) => (squares[this.features[ngram]] += value * value));
    this.loadings = this.values.map((value, ngram) => value / Math.sqrt(squares[this.features[ngram]]));
  }

  /** By the word's number in the lexicon. */
  spellingOf(word: number): Spelling {
    let spelling = this.spellings.get(word);
    if (!spelling) this.spellings.set(word, (spelling = this.spell(this.lexicon.words[word])));
    return spelling;
  }

  spell(word: string): Spelling {
    const spelling: Spelling = {
      place: this.wordNgrams.get(word) ?? -1,
      features: [],
      values: [],
      squaredLength: 0,
    };
    const add = (ngram = -1) => {
      if (ngram < 0) return;
      let at = spelling.features.indexOf(this.features[ngram]);
      if (at < 0) at = spelling.features.push(this.features[ngram]) - 1;
      spelling.values[at] = (spelling.values[at] ?? 0) + this.values[ngram] * this.loadings[ngram];
      spelling.squaredLength += this.values[ngram] ** 2;
    };
    add(spelling.place);
    for (const piece of piecesOf(word)) add(this.pieceNgrams.get(piece));
    return spelling;
  }
}
