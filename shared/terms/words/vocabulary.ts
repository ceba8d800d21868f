/** Learns which words, character pieces and word pairs a text column has, and how rare each is. */
import { sum } from '../../sum';
import type { TextColumn } from '../../table/column';
import type { Words } from './schema';
import { type Lexicon, piecesOf } from './lexicon';
import { PairTable } from './pair-table';

/** The commonest are kept, which bounds a model's size. */
export const MOST_WORDS = 30_000;
export const MOST_PAIRS = 30_000;
export const MOST_PIECES = 60_000;
/** A pair seen in one row alone can only help to learn that row by heart. */
const FEWEST_PAIR_ROWS = 2;

/** The weight of the rows that hold each n-gram. Terms are numbered from 0, and rows come one after another. */
class RowTally {
  readonly totals: number[] = [];
  private readonly lastRows: number[] = [];

  add(ngram: number, row: number, weight: number): void {
    while (this.totals.length <= ngram) {
      this.totals.push(0);
      this.lastRows.push(-1);
    }
    if (this.lastRows[ngram] === row) return;
    this.lastRows[ngram] = row;
    this.totals[ngram] += weight;
  }
}

/** The n-grams with a total, up to `most`. Those that tie at the cut all go, so that the order of rows has no say. */
function commonest(totals: number[], most: number): number[] {
  const cut = totals.length > most ? Float64Array.from(totals).sort()[totals.length - most - 1] : 0;
  return [...totals.keys()].filter((ngram) => totals[ngram] > cut);
}

function tally(lexicon: Lexicon, column: TextColumn, rows: Int32Array, weights: Float64Array) {
  const words = new RowTally();
  const pairs = new RowTally();
  const pairTable = new PairTable();
  for (let row = 0; row < rows.length; row++) {
    const place = lexicon.place(column, rows[row]);
    const { pool } = lexicon;
    for (let at = place + 1; at <= place + pool[place]; at++) {
      words.add(pool[at], row, weights[row]);
      if (at > place + 1) pairs.add(pairTable.add(pool[at - 1], pool[at]), row, weights[row]);
    }
  }
  return { wordTotals: words.totals, pairTotals: pairs.totals, pairWords: pairTable.words };
}

/**
 * Pieces that stand in exactly the same words are the same column over and over. Under a ridge penalty, one feature
 * of their joint length fits the same model with half the weights. Such pieces end up in one group here:
 * each word moves the pieces that it holds out of their groups and into new ones.
 */
function learnPieces(lexicon: Lexicon, words: number[], wordTotals: number[], firstFeature: number) {
  const totals: number[] = [];
  const groups: number[] = [];
  /** The one word that holds the piece, or -1. */
  const owners: number[] = [];
  const numbers = new Map<string, number>();
  let groupCount = 1;
  words.forEach((word, place) => {
    const moves = new Map<number, number>();
    for (const name of piecesOf(lexicon.words[word])) {
      const piece = numbers.get(name) ?? totals.length;
      const isNew = piece === totals.length;
      const group = isNew ? 0 : groups[piece];
      if (isNew) numbers.set(name, piece);
      if (!moves.has(group)) moves.set(group, groupCount++);
      groups[piece] = moves.get(group) ?? 0;
      owners[piece] = isNew ? place : -1;
      totals[piece] = (isNew ? 0 : totals[piece]) + wordTotals[word];
    }
  });
  const names = [...numbers.keys()];
  const kept = commonest(totals, MOST_PIECES);
  const groupFeatures = new Int32Array(groupCount).fill(-1);
  let featureCount = firstFeature;
  const pieceFeatures = Int32Array.from(kept, (piece) => {
    if (owners[piece] >= 0) return owners[piece];
    if (groupFeatures[groups[piece]] < 0) groupFeatures[groups[piece]] = featureCount++;
    return groupFeatures[groups[piece]];
  });
  return {
    pieces: kept.map((piece) => names[piece]),
    pieceFeatures,
    featureCount,
    totals: kept.map((piece) => totals[piece]),
  };
}

export function learnWords(
  lexicon: Lexicon,
  column: TextColumn,
  rows: Int32Array,
  weights: Float64Array,
  length: number,
): Words {
  const { wordTotals, pairTotals, pairWords } = tally(lexicon, column, rows, weights);
  const words = commonest(wordTotals, MOST_WORDS);
  const places = new Int32Array(lexicon.words.length).fill(-1);
  words.forEach((word, place) => (places[word] = place));

  const placesOf = (pair: number) => [places[pairWords[2 * pair]], places[pairWords[2 * pair + 1]]];
  const usable = pairTotals.map((total, pair) =>
    total >= FEWEST_PAIR_ROWS && !placesOf(pair).includes(-1) ? total : 0,
  );
  const pairs = commonest(usable, MOST_PAIRS);
  const { totals, ...pieces } = learnPieces(lexicon, words, wordTotals, words.length + pairs.length);

  const all = sum(weights);
  const held = [...words.map((word) => wordTotals[word]), ...pairs.map((pair) => usable[pair]), ...totals];
  return {
    shape: 'words',
    columns: [column.name],
    words: words.map((word) => lexicon.words[word]),
    pairs: Int32Array.from(pairs.flatMap(placesOf)),
    ...pieces,
    // A piece counts once for each of a row's words that holds it, which can add up to more than all rows.
    rarities: Float64Array.from(held, (total) => 1 + Math.log((1 + all) / (1 + Math.min(total, all)))),
    length,
    ...(lexicon.marks && { marks: true }),
  };
}
