/** Tables beside the main one, such as a summary or a list of codes. An empty column stands between them. */

import { sum } from '../../sum';
import type { Cells } from '../../table/cells';
import type { Grid } from '../grid';
import { bodyOf, filledCount, isValue, isWord, type Row } from './body';
import { partOfGrid, rangeAround, type Range } from './range';

const CHECKED_ROWS = 200;

/** Neighbouring columns, with none that is empty among them. */
interface Group {
  positions: number[];
  /** The filled cells of each. */
  lengths: number[];
}

export function withoutSideTables(grid: Grid): { grid: Grid; others: Range[] } {
  const groups = columnGroups(grid).sort((a, b) => sum(b.lengths) - sum(a.lengths));
  const mainLength = Math.max(0, ...(groups[0]?.lengths ?? []));
  const aside = new Set<number>();
  const others: Range[] = [];
  for (const { positions, lengths } of groups.slice(1)) {
    if (positions.length < 2 || Math.max(...lengths) >= 0.9 * mainLength) continue;
    const part = partOfGrid(grid, (position) => positions.includes(position));
    if (!isTableOfItsOwn(part, mainLength)) continue;
    others.push(rangeAround(part));
    for (const position of positions) aside.add(position);
  }
  return { grid: aside.size > 0 ? partOfGrid(grid, (position) => !aside.has(position)) : grid, others };
}

function columnGroups({ columns, rowNumbers }: Grid): Group[] {
  const lengthOf = (cells: Cells | null) =>
    cells ? rowNumbers.length - cells.textCounts[0] - spacesIn(cells) : 0;
  const groups: Group[] = [];
  columns.forEach((cells, position) => {
    const length = lengthOf(cells);
    if (length === 0) return;
    if (groups.at(-1)?.positions.at(-1) !== position - 1) groups.push({ positions: [], lengths: [] });
    groups[groups.length - 1].positions.push(position);
    groups[groups.length - 1].lengths.push(length);
  });
  return groups;
}

/** Only where the column may hold nothing else. */
const spacesIn = ({ texts, textCounts }: Cells): number =>
  texts.length === 2 && texts[1].trim() === '' ? textCounts[1] : 0;

/**
 * Labels or remarks that someone has begun to fill in also end early. A table of its own has no holes, and its first
 * column names each row once.
 */
function isTableOfItsOwn(part: Grid, mainLength: number): boolean {
  const { rowNumbers } = part;
  const { rowAt } = bodyOf(part);
  const run: Row[] = [];
  for (let row = 0; row < Math.min(rowNumbers.length, CHECKED_ROWS); row++) {
    if (run.length > 0 && rowNumbers[row] > rowNumbers[row - 1] + 1) break;
    if (filledCount(rowAt(row)) > 1) run.push(rowAt(row));
  }
  const span = rowNumbers[rowNumbers.length - 1] - rowNumbers[0] + 1;
  if (run.length < 2 || rowNumbers.length < 0.6 * span) return false;

  const keys = run.slice(1).map(([key]) => key);
  const counts = keys.every((key, at) => !isValue(key) || Number(key) === Number(keys[0]) + at);
  const areNames = new Set(keys).size === keys.length && (keys.every(isWord) || (keys.length > 1 && counts));
  return areNames && span < mainLength && run.some((row) => row.some(isValue));
}
