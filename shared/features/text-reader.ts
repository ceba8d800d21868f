/** Looks up a text part's features. Built once for a part, because its tables cost more than a few rows do. */
import type { Workspace } from '../kernel/workspace';
import type { TextPart } from './encoding';
import { Lexicon, piecesOf } from './lexicon';
import { PairTable } from './pair-table';

/** A word has some twenty pieces, so each counts for less than the word or a pair. */
const PIECE_WEIGHT = 0.6;

/** What one use of a word adds to a row: its own feature and those of its pieces, as far as they are known. */
export interface Spelling {
  /** Among the part's words, or -1. */
  place: number;
  features: number[];
  values: number[];
  squaredLength: number;
}

export class TextReader {
  /** Each word's and each piece's term. A pair's term is its number in `pairs` plus the number of words. */
  readonly wordTerms: Map<string, number>;
  readonly pieceTerms: Map<string, number>;
  readonly pairs = new PairTable();
  /** For each term: its feature, and the share of its value that goes there. A feature's squared loadings add up to 1. */
  readonly features: Int32Array;
  readonly loadings: Float64Array;
  private readonly values: Float64Array;
  private readonly spellings = new Map<number, Spelling>();

  static of(workspace: Workspace, part: TextPart): TextReader {
    return workspace.remember(part, () => new TextReader(Lexicon.of(workspace), part));
  }

  private constructor(
    private readonly lexicon: Lexicon,
    readonly part: TextPart,
  ) {
    const { words, pairs, pieces, pieceFeatures, rarities } = part;
    const firstPiece = rarities.length - pieces.length;
    this.wordTerms = new Map(words.map((word, term) => [word, term]));
    this.pieceTerms = new Map(pieces.map((piece, at) => [piece, firstPiece + at]));
    for (let at = 0; at < pairs.length; at += 2) this.pairs.add(pairs[at], pairs[at + 1]);
    this.values = rarities.map((rarity, term) => (term < firstPiece ? rarity : PIECE_WEIGHT * rarity));
    this.features = new Int32Array(rarities.length).map((_, term) =>
      term < firstPiece ? term : pieceFeatures[term - firstPiece],
    );
    const squares = new Float64Array(part.featureCount);
    this.values.forEach((value, term) => (squares[this.features[term]] += value * value));
    this.loadings = this.values.map((value, term) => value / Math.sqrt(squares[this.features[term]]));
  }

  /** By the word's number in the lexicon. */
  spellingOf(word: number): Spelling {
    let spelling = this.spellings.get(word);
    if (!spelling) this.spellings.set(word, (spelling = this.spell(this.lexicon.words[word])));
    return spelling;
  }

  spell(word: string): Spelling {
    const spelling: Spelling = {
      place: this.wordTerms.get(word) ?? -1,
      features: [],
      values: [],
      squaredLength: 0,
    };
    const add = (term = -1) => {
      if (term < 0) return;
      let at = spelling.features.indexOf(this.features[term]);
      if (at < 0) at = spelling.features.push(this.features[term]) - 1;
      spelling.values[at] = (spelling.values[at] ?? 0) + this.values[term] * this.loadings[term];
      spelling.squaredLength += this.values[term] ** 2;
    };
    add(spelling.place);
    for (const piece of piecesOf(word)) add(this.pieceTerms.get(piece));
    return spelling;
  }
}
