/** What is odd about a row, set against the rows that a model learned from. */
import type { Workspace } from '../kernel/workspace';
import { BLANK, type Column } from '../table/column';
import { splitPicks } from '../table/picks';
import { columnsRead, type Design } from './design';
import { columnFinder } from './matrix';
import { valuePlaces } from './one-hot';
import type { ColumnSummary } from './summary';
import { Lexicon } from './words/lexicon';
import { TextReader } from './words/text-reader';

/**
 * `blank`: a number or date that took the median, an empty text, or a blank category where training had none.
 * `far`: outside the training range by more than half of its width.
 */
export type Oddity = 'unseen' | 'blank' | 'far' | 'no-known-word';

export interface OddityCheck {
  column: string;
  at: (row: number) => Oddity | null;
}

/** One check for each of the design's columns, in their order. Nothing is odd in a column that no term reads. */
export function oddityChecks(
  workspace: Workspace,
  design: Design,
  columns: readonly Column[],
): OddityCheck[] {
  const columnOf = columnFinder(workspace, design, columns);
  const read = columnsRead(design);

  function check(summary: ColumnSummary): OddityCheck['at'] {
    if (!read.has(summary.name)) return () => null;
    if (summary.kind === 'category') {
      const { codes, levels } = columnOf<'category'>(summary.name);
      const places = valuePlaces(workspace, summary.values);
      const blank = places.has(null) ? null : 'blank';
      const { separator } = summary;
      const isSeen = (level: string) =>
        (separator ? splitPicks(level, separator) : [level]).every((value) => places.has(value));
      const unseen = levels.map((level) => (isSeen(level) ? null : 'unseen'));
      return (row) => (codes[row] === BLANK ? blank : unseen[codes[row]]);
    }
    if (summary.kind !== 'text') {
      const { values } = columnOf<'number' | 'date'>(summary.name);
      const margin = summary.highest / 2 - summary.lowest / 2;
      const [low, high] = [summary.lowest - margin, summary.highest + margin];
      return (row) =>
        Number.isNaN(values[row]) ? 'blank' : values[row] < low || values[row] > high ? 'far' : null;
    }
    const column = columnOf<'text'>(summary.name);
    const lexicon = Lexicon.of(workspace);
    const readers = design.terms.flatMap((term) =>
      term.shape === 'words' && term.columns[0] === summary.name ? TextReader.of(workspace, term) : [],
    );
    return (row) => {
      if (column.codes[row] === BLANK) return 'blank';
      const place = lexicon.place(column, row);
      const words = lexicon.pool.subarray(place + 1, place + 1 + lexicon.pool[place]);
      const knowsOne = ({ wordNgrams }: TextReader) =>
        words.some((word) => wordNgrams.has(lexicon.words[word]));
      return readers.every(knowsOne) ? null : 'no-known-word';
    };
  }
  return design.columns.map((summary) => ({ column: summary.name, at: check(summary) }));
}
