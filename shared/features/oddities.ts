/** What is odd about a row, set against the rows that a model learned from. */
import type { Workspace } from '../kernel/workspace';
import { BLANK, type Column } from '../table/column';
import { valuePlaces } from './category';
import { columnFinder } from './encode';
import type { Encoding } from './encoding';
import { Lexicon } from './lexicon';
import { TextReader } from './text-reader';

/**
 * `blank`: a number or date that took the median, an empty text, or a blank category where training had none.
 * `far`: outside the training range by more than half of its width.
 */
export type Oddity = 'unseen' | 'blank' | 'far' | 'no-known-word';

export interface OddityCheck {
  column: string;
  at(row: number): Oddity | null;
}

/** One check for each of the encoding's columns, in their order. */
export function oddityChecks(
  workspace: Workspace,
  encoding: Encoding,
  columns: readonly Column[],
): OddityCheck[] {
  const columnOf = columnFinder(workspace, encoding, columns);
  const checks = new Map<string, OddityCheck['at']>();
  for (const part of encoding.numbers) {
    const { values } = columnOf<'number' | 'date'>(part);
    const margin = part.highest / 2 - part.lowest / 2;
    const [low, high] = [part.lowest - margin, part.highest + margin];
    checks.set(part.column, (row) =>
      Number.isNaN(values[row]) ? 'blank' : values[row] < low || values[row] > high ? 'far' : null,
    );
  }
  for (const part of encoding.categories.filter(({ aspect }) => aspect === 'value')) {
    const { codes, levels } = columnOf<'category'>(part);
    const places = valuePlaces(workspace, part);
    const blank = places.has(null) ? null : 'blank';
    const unseen = levels.map((level) => (places.has(level) ? null : 'unseen'));
    checks.set(part.column, (row) => (codes[row] === BLANK ? blank : unseen[codes[row]]));
  }
  for (const part of encoding.texts) {
    const column = columnOf<'text'>(part);
    const lexicon = Lexicon.of(workspace);
    const reader = TextReader.of(workspace, part);
    checks.set(part.column, (row) => {
      if (column.codes[row] === BLANK) return 'blank';
      const place = lexicon.place(column, row);
      const words = lexicon.pool.subarray(place + 1, place + 1 + lexicon.pool[place]);
      return words.some((word) => reader.wordTerms.has(lexicon.words[word])) ? null : 'no-known-word';
    });
  }
  return encoding.columns.map(({ name }) => ({ column: name, at: checks.get(name) ?? (() => null) }));
}
