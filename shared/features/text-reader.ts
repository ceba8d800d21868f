/** Looks up a text part's features. Built once for a part, because its tables cost more than a few rows do. */
import type { Workspace } from '../kernel/workspace';
import type { TextPart } from './encoding';
import { Lexicon, piecesOf } from './lexicon';
import { PairTable } from './pair-table';

/** A word has some twenty pieces, which together should count about as much as the word and its pairs. */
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
  readonly wordPlaces: Map<string, number>;
  readonly piecePlaces: Map<string, number>;
  readonly pairs = new PairTable();
  readonly firstPair: number;
  private readonly spellings = new Map<number, Spelling>();

  static of(workspace: Workspace, part: TextPart): TextReader {
    return workspace.remember(part, () => new TextReader(Lexicon.of(workspace), part));
  }

  private constructor(
    private readonly lexicon: Lexicon,
    readonly part: TextPart,
  ) {
    this.wordPlaces = new Map(part.words.map((word, place) => [word, place]));
    this.piecePlaces = new Map(part.pieces.map((piece, place) => [piece, part.words.length + place]));
    this.firstPair = part.words.length + part.pieces.length;
    for (let at = 0; at < part.pairs.length; at += 2) this.pairs.add(part.pairs[at], part.pairs[at + 1]);
  }

  /** By the word's number in the lexicon. */
  spellingOf(word: number): Spelling {
    let spelling = this.spellings.get(word);
    if (!spelling) this.spellings.set(word, (spelling = this.spell(this.lexicon.words[word])));
    return spelling;
  }

  spell(word: string): Spelling {
    const spelling: Spelling = {
      place: this.wordPlaces.get(word) ?? -1,
      features: [],
      values: [],
      squaredLength: 0,
    };
    const add = (feature: number, weight: number) => {
      const value = weight * this.part.rarities[feature];
      spelling.features.push(feature);
      spelling.values.push(value);
      spelling.squaredLength += value * value;
    };
    if (spelling.place >= 0) add(spelling.place, 1);
    for (const piece of piecesOf(word)) {
      const feature = this.piecePlaces.get(piece);
      if (feature !== undefined) add(feature, PIECE_WEIGHT);
    }
    return spelling;
  }
}
