import type { Matching } from '../../matching/columns';
import { cellText } from '../../table/cells';
import { columnNamed, type Sheet } from '../../table/sheet';

const MOST_SAMPLES = 3;
const ROWS_LOOKED_AT = 50;
const MOST_CHARACTERS = 60;

/** A few different cells from the top of a column, by which a person can tell what it holds. */
export function sampleCells(sheet: Sheet, name: string): string[] {
  const cells = columnNamed(sheet, name)?.cells;
  if (!cells) return [];
  const length = Math.min(cells.codes.length, ROWS_LOOKED_AT);
  const texts = Array.from({ length }, (_, row) => cellText(cells, row).trim().slice(0, MOST_CHARACTERS));
  return [...new Set(texts)].filter((text) => text !== '').slice(0, MOST_SAMPLES);
}

/** For each column that a person may choose: the spare ones, and those that they chose before. */
export function offeredSamples(
  sheet: Sheet,
  { matches, spare }: Matching,
): [column: string, cells: string[]][] {
  const chosen = matches.flatMap(({ how, inFile }) =>
    how === 'remembered' && inFile !== null ? inFile : [],
  );
  return [...spare, ...chosen].map((name) => [name, sampleCells(sheet, name)]);
}
