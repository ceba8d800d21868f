/**
 * Text: TF-IDF of words, word pairs and character pieces. A word used n times adds (1 + log n) times its spelling,
 * and a pair (1 + log n) times its rarity. The row is then scaled so that these terms' squared lengths add up to length².
 * As pieces enter only through whole words, a row stores about two entries a word where it has some twenty features.
 */
import { paddedRows, type TextDesign } from '../kernel/design';
import { allocateSparse, type Sparse } from '../kernel/sparse';
import type { Workspace } from '../kernel/workspace';
import type { CodedColumn } from '../table/column';
import type { Placed, TextPart } from './encoding';
import { Lexicon } from './lexicon';
import { type Spelling, TextReader } from './text-reader';

interface TextSource extends Placed<TextPart> {
  column: CodedColumn;
}

/** Appends entries to a sparse matrix, and counts an index that a row repeats. */
class RowWriter {
  end = 0;
  start = 0;
  /** The last entry of each index, plus 1. */
  private readonly lastEntries: Int32Array;

  constructor(
    readonly matrix: Sparse,
    indexes: number,
  ) {
    this.lastEntries = new Int32Array(indexes);
  }

  count(index: number): void {
    if (this.lastEntries[index] <= this.start) {
      this.matrix.indexes[this.end] = index;
      this.lastEntries[index] = ++this.end;
    }
    this.matrix.values[this.lastEntries[index] - 1]++;
  }

  /** Scales the entries since the last call. */
  finish(factor: number): void {
    for (; this.start < this.end; this.start++) this.matrix.values[this.start] *= factor;
  }
}

const damped = (count: number) => (count === 1 ? 1 : 1 + Math.log(count));

/** Each distinct word of each column gets a line, which holds its spelling. */
function listWords(workspace: Workspace, sources: TextSource[], rows: Int32Array) {
  const lexicon = Lexicon.of(workspace);
  const spellings: Spelling[] = [];
  const firstFeatures: number[] = [];
  let uses = 0;
  const columns = sources.map(({ part, first, column }) => {
    const reader = TextReader.of(workspace, part);
    const places = rows.map((row) => lexicon.place(column, row));
    const lines = new Int32Array(lexicon.words.length).fill(-1);
    const { pool } = lexicon;
    for (const place of places) {
      uses += pool[place];
      for (let at = place + 1; at <= place + pool[place]; at++) {
        if (lines[pool[at]] >= 0) continue;
        lines[pool[at]] = spellings.push(reader.spellingOf(pool[at])) - 1;
        firstFeatures.push(first);
      }
    }
    return { reader, first, places, lines };
  });
  return { pool: lexicon.pool, columns, spellings, firstFeatures, uses };
}

export function encodeText(
  workspace: Workspace,
  sources: TextSource[],
  rows: Int32Array,
  featureCount: number,
): TextDesign {
  const { pool, columns, spellings, firstFeatures, uses } = listWords(workspace, sources, rows);
  const padded = paddedRows(rows.length);
  const spelled = spellings.reduce((sum, { features }) => sum + features.length, 0);
  const words = new RowWriter(allocateSparse(workspace, padded, uses), spellings.length);
  const pairs = new RowWriter(
    allocateSparse(workspace, padded + spellings.length, uses + spelled),
    featureCount,
  );

  for (let row = 0; row < rows.length; row++) {
    for (const { reader, first, places, lines } of columns) {
      let previous = -1;
      for (let at = places[row] + 1, last = places[row] + pool[places[row]]; at <= last; at++) {
        const line = lines[pool[at]];
        const { place } = spellings[line];
        const pair = previous >= 0 && place >= 0 ? reader.pairs.find(previous, place) : -1;
        if (pair >= 0) pairs.count(first + reader.part.words.length + pair);
        words.count(line);
        previous = place;
      }
      let squares = 0;
      for (let at = words.start, { values, indexes } = words.matrix; at < words.end; at++) {
        values[at] = damped(values[at]);
        squares += values[at] * values[at] * spellings[indexes[at]].squaredLength;
      }
      for (let at = pairs.start, { values, indexes } = pairs.matrix; at < pairs.end; at++) {
        values[at] = damped(values[at]) * reader.part.rarities[indexes[at] - first];
        squares += values[at] * values[at];
      }
      const factor = squares > 0 ? reader.part.length / Math.sqrt(squares) : 0;
      words.finish(factor);
      pairs.finish(factor);
    }
    words.matrix.starts[row + 1] = words.end;
    pairs.matrix.starts[row + 1] = pairs.end;
  }
  words.matrix.starts.fill(words.end, rows.length);
  pairs.matrix.starts.fill(pairs.end, rows.length);

  const terms = pairs.matrix;
  let { end } = pairs;
  spellings.forEach(({ features, values }, line) => {
    for (let at = 0; at < features.length; at++, end++) {
      terms.indexes[end] = firstFeatures[line] + features[at];
      terms.values[end] = values[at];
    }
    terms.starts[padded + line + 1] = end;
  });
  return { terms, words: words.matrix, wordCount: spellings.length };
}
