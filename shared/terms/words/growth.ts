/**
 * Where a row can have several categories, each is told by a part of its text. At one length for all rows, that part
 * would count for less the more else is said. So there a row's length grows a little with its words.
 */
import type { Workspace } from '../../kernel/workspace';
import type { TextColumn } from '../../table/column';
import type { Learning } from '../shape';
import { Lexicon } from './lexicon';

const POWER = 0.25;
/** A text far longer than any that was learned from must not be answered with certainty for that alone. */
const MOST_GROWTH = 1.5;

function wordCounter(workspace: Workspace, column: TextColumn): (row: number) => number {
  const lexicon = Lexicon.of(workspace, true);
  return (row) => {
    const place = lexicon.place(column, row);
    return lexicon.pool[place];
  };
}

/** For a column's terms: the mean words of its texts, where rows are to grow. */
export function learnGrowth(column: TextColumn, learning: Learning): { usualWords?: number } {
  const { workspace, rows, weights, several, meaningShares } = learning;
  if (!several || !meaningShares?.has(column.name)) return {};
  const wordsIn = wordCounter(workspace, column);
  let [words, texts] = [0, 0];
  rows.forEach((row, at) => {
    words += weights[at] * wordsIn(row);
    if (wordsIn(row) > 0) texts += weights[at];
  });
  return texts > 0 ? { usualWords: words / texts } : {};
}

/** Gives what a row's length is multiplied by. */
export function growthOf(
  workspace: Workspace,
  column: TextColumn,
  usualWords?: number,
): (row: number) => number {
  if (!usualWords) return () => 1;
  const wordsIn = wordCounter(workspace, column);
  return (row) => Math.min(MOST_GROWTH, (wordsIn(row) / usualWords) ** POWER);
}
