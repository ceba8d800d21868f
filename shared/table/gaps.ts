/** Cells that stand for a missing value. */

import { endsInDigit } from './digits';
import { spellingKey } from './spellings';

const markers = new Set(
  'na|n/a|n.a.|n.a|n\\a|<na>|nan|nat|null|(null)|\\n|nil|missing|(blank)|(empty)|n.d.|n/d|k.a.|-|--|---|–|—|−|?|??|.|..|...'.split(
    '|',
  ),
);

/** Excel's, LibreOffice's and Google Sheets' errors, also as other languages spell them. */
const errorPattern =
  /^(?:#(?:n\/[abdv]|nv|div\/0!|spill!|calc!|getting_data|¡?\p{Lu}{3,12}(?:\/0)?!|¿?(?:name|nom|nome|nombre|naam|имя)\?|####+)|err:5\d\d)$/iu;
const LONGEST = 32;

/** With a visible ASCII sign other than # and E. */
function startsOtherwise(cell: string): boolean {
  const first = cell.charCodeAt(0);
  return first > 35 && first < 127 && first !== 69;
}

export function isSpreadsheetError(cell: string): boolean {
  if (cell.length > LONGEST || cell === '' || startsOtherwise(cell)) return false;
  if (!cell.includes('#') && !cell.includes('Err')) return false;
  const text = cell.trim();
  // Upper case only, so that a hashtag such as #win! stays text.
  return errorPattern.test(text) && (text === text.toUpperCase() || text.startsWith('Err'));
}

/** The marker in its one form, such as "n/a", or undefined if the cell is none. "None" is never one. */
export function gapMarker(cell: string): string | undefined {
  if (cell.length > LONGEST || endsInDigit(cell) || /\d/.test(cell)) return undefined;
  const key = spellingKey(cell);
  return markers.has(key) ? key : undefined;
}

/** Blank in a number or date column, with no need for a note. Accountants' formats show "$ -". */
export function isGap(cell: string): boolean {
  if (endsInDigit(cell)) return isSpreadsheetError(cell);
  return (
    cell.trim() === '' ||
    gapMarker(cell) !== undefined ||
    isSpreadsheetError(cell) ||
    (cell.length <= LONGEST && /^\s*(?:\p{Sc}\s*-|-\s*\p{Sc})\s*$/u.test(cell))
  );
}
