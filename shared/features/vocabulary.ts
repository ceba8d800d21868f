/** Learns which words, character pieces and word pairs a text column has, and how rare each is. */
import type { TextColumn } from '../table/column';
import type { TextPart } from './encoding';
import { type Lexicon, piecesOf } from './lexicon';
import { PairTable } from './pair-table';

/** The commonest are kept, which bounds a model's size. */
const [MOST_WORDS, MOST_PIECES, MOST_PAIRS] = [30_000, 50_000, 40_000];
/** A pair seen in one row alone can only help to learn that row by heart. */
const FEWEST_PAIR_ROWS = 2;

/** The weight of the rows that hold each term. Terms are numbered from 0, and rows come one after another. */
class RowTally {
  readonly totals: number[] = [];
  private readonly lastRows: number[] = [];

  add(term: number, row: number, weight: number): void {
    while (this.totals.length <= term) {
      this.totals.push(0);
      this.lastRows.push(-1);
    }
    if (this.lastRows[term] === row) return;
    this.lastRows[term] = row;
    this.totals[term] += weight;
  }
}

/** The terms with a total, up to `most`. Those that tie at the cut all go, so that the order of rows has no say. */
function commonest(totals: number[], most: number): number[] {
  const cut = totals.length > most ? Float64Array.from(totals).sort()[totals.length - most - 1] : 0;
  return [...totals.keys()].filter((term) => totals[term] > cut);
}

export function learnText(
  lexicon: Lexicon,
  column: TextColumn,
  rows: Int32Array,
  weights: Float64Array,
  length: number,
): TextPart {
  const wordTally = new RowTally();
  const pairTally = new RowTally();
  const pairTable = new PairTable();
  let total = 0;
  for (let row = 0; row < rows.length; row++) {
    const place = lexicon.place(column, rows[row]);
    const { pool } = lexicon;
    total += weights[row];
    for (let at = place + 1; at <= place + pool[place]; at++) {
      wordTally.add(pool[at], row, weights[row]);
      if (at > place + 1) pairTally.add(pairTable.add(pool[at - 1], pool[at]), row, weights[row]);
    }
  }

  const words = commonest(wordTally.totals, MOST_WORDS);
  const wordPlaces = new Int32Array(lexicon.words.length).fill(-1);
  const pieceTotals = new Map<string, number>();
  words.forEach((word, place) => {
    wordPlaces[word] = place;
    for (const piece of piecesOf(lexicon.words[word]))
      pieceTotals.set(piece, (pieceTotals.get(piece) ?? 0) + wordTally.totals[word]);
  });
  const pieceNames = [...pieceTotals.keys()];
  const pieceWeights = [...pieceTotals.values()];
  const pieces = commonest(pieceWeights, MOST_PIECES);

  const wordsOfPair = (pair: number) => [
    wordPlaces[pairTable.words[2 * pair]],
    wordPlaces[pairTable.words[2 * pair + 1]],
  ];
  const usable = pairTally.totals.map((held, pair) =>
    held >= FEWEST_PAIR_ROWS && !wordsOfPair(pair).includes(-1) ? held : 0,
  );
  const pairs = commonest(usable, MOST_PAIRS);

  const held = [
    ...words.map((word) => wordTally.totals[word]),
    ...pieces.map((piece) => Math.min(pieceWeights[piece], total)),
    ...pairs.map((pair) => usable[pair]),
  ];
  return {
    column: column.name,
    words: words.map((word) => lexicon.words[word]),
    pieces: pieces.map((piece) => pieceNames[piece]),
    pairs: Int32Array.from(pairs.flatMap(wordsOfPair)),
    rarities: Float64Array.from(held, (weight) => 1 + Math.log((1 + total) / (1 + weight))),
    length,
  };
}
