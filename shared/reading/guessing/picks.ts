/** Whether cells hold several categories each, as "Billing; Speed" does. */
import type { Cells } from '../../table/cells';
import { SEPARATORS, splitPicks } from '../../table/picks';
import { spellingKey } from '../../table/spellings';
import { countsOfValues, sampledTexts } from './sample';

const LONGEST_PICK = 80;
const SAMPLED_CELLS = 2000;
/** A stray cell with two categories does not change what the whole column is. */
const LEAST_SHARE = 0.01;
const MOST_STRAYS = 0.1;

/**
 * Picks recur in different company and alone. The parts of "Lyon, France" or "Smith, John" do neither: each keeps
 * to its own place in the cell.
 */
function areListsOfPicks(cells: string[], separator: string): boolean {
  const lists = [...new Set(cells)].map((cell) => splitPicks(cell, separator));
  const several = lists.filter((picks) => picks.length > 1);
  const parts = several.flat();
  const cellsWithSeveral = cells.filter((cell) => cell.includes(separator)).length;
  if (cellsWithSeveral < Math.max(2, LEAST_SHARE * cells.length)) return false;
  if (parts.some((part) => part.length > LONGEST_PICK)) return false;
  const alone = new Set(lists.flatMap((picks) => (picks.length === 1 ? picks : [])));
  const [firsts, laters] = [
    new Set(several.map(([first]) => first)),
    new Set(several.flatMap((picks) => picks.slice(1))),
  ];
  const movesAbout = (part: string) => alone.has(part) || (firsts.has(part) && laters.has(part));
  const recurrences = countsOfValues(cells.flatMap((cell) => splitPicks(cell, separator)));
  const share = (test: (part: string) => boolean) => parts.filter(test).length / parts.length;
  return share(movesAbout) > 0.7 && share((part) => (recurrences.get(part) ?? 0) >= 3) > 0.8;
}

/** One odd cell, such as "Speed; other: the app", weighs as much as any list. Among many that recur, it is left out. */
function withoutStrays(cells: string[], separator: string): string[] {
  const rowsOf = countsOfValues(cells);
  const isStray = (cell: string) => cell.includes(separator) && rowsOf.get(cell) === 1;
  const lists = cells.filter((cell) => cell.includes(separator));
  const areFew = lists.filter(isStray).length <= MOST_STRAYS * lists.length;
  return areFew ? cells.filter((cell) => !isStray(cell)) : [];
}

export function picksSeparator(cells: Cells): string | undefined {
  const hasSeparator = (text: string) => SEPARATORS.some((separator) => text.includes(separator));
  if (!cells.numbers && !cells.texts.slice(0, SAMPLED_CELLS).some(hasSeparator)) return undefined;
  const sampled = [...sampledTexts(cells, SAMPLED_CELLS)].map(spellingKey);
  return SEPARATORS.find(
    (separator) =>
      sampled.some((cell) => cell.includes(separator)) &&
      [sampled, withoutStrays(sampled, separator)].some((own) => areListsOfPicks(own, separator)),
  );
}
