/**
 * Text: TF-IDF of words, word pairs and character pieces. A word used n times adds (1 + log n) times its spelling,
 * and a pair (1 + log n) times its rarity. The row is then scaled so that these vectors' squared lengths add up to length².
 * As pieces enter only through whole words, a row stores about two entries a word where it has some twenty features.
 */
import type { Place, Writing } from '../shape';
import type { SparseRows } from '../sparse-features';
import { growthOf } from './growth';
import type { Words } from './schema';
import { type Spelling, TextReader } from './text-reader';

export const damped = (count: number) => (count === 1 ? 1 : 1 + Math.log(count));

export function tfIdfRows(term: Words, { first }: Place, { workspace, column, rows }: Writing): SparseRows {
  const reader = TextReader.of(workspace, term);
  const { lexicon } = reader;
  const texts = column<'text'>(term.columns[0]);
  const growth = growthOf(workspace, texts, term.usualWords);
  const places = rows.map((row) => lexicon.place(texts, row));
  const { pool } = lexicon;

  // Each distinct word gets a line, which holds its spelling.
  const spellings: Spelling[] = [];
  const lines = new Int32Array(lexicon.words.length).fill(-1);
  let entries = 0;
  for (const place of places) {
    entries += pool[place];
    for (let at = place + 1; at <= place + pool[place]; at++)
      if (lines[pool[at]] < 0) lines[pool[at]] = spellings.push(reader.spellingOf(pool[at])) - 1;
  }

  const write: SparseRows['write'] = (row, pairs, words, firstLine) => {
    let previous = -1;
    for (let at = places[row] + 1, last = places[row] + pool[places[row]]; at <= last; at++) {
      const line = lines[pool[at]];
      const { place } = spellings[line];
      const pair = previous >= 0 && place >= 0 ? reader.pairs.find(previous, place) : -1;
      if (pair >= 0) pairs.count(first + term.words.length + pair);
      words.count(firstLine + line);
      previous = place;
    }
    let squares = 0;
    for (let at = words.start, { values, indexes } = words.matrix; at < words.end; at++) {
      values[at] = damped(values[at]);
      squares += values[at] * values[at] * spellings[indexes[at] - firstLine].squaredLength;
    }
    for (let at = pairs.start, { values, indexes } = pairs.matrix; at < pairs.end; at++) {
      values[at] = damped(values[at]) * term.rarities[indexes[at] - first];
      squares += values[at] * values[at];
    }
    const factor = squares > 0 ? (term.length * growth(rows[row])) / Math.sqrt(squares) : 0;
    words.finish(factor);
    pairs.finish(factor);
  };
  return { entries, lines: spellings, write };
}
