/** What a person types under "Also blank". */
import { isBlank } from '../../table/column';
import { typeColumn } from '../../table/type-column';
import { correctionWriter } from '../../table/typed-numbers';
import type { Table } from '../table';

/** Tells whether any of the column's cells would go blank under a code. It costs a pass over the rows each time. */
function codeTest(table: Table, name: string): (code: string) => boolean {
  const { kind, decimalMark, dateOrder } = table.rule(name);
  const typed = (blankCodes: string[]) =>
    typeColumn(name, table.sheetsOf(name), {
      kind,
      decimalMark,
      dateOrder,
      keepMissingCodes: true,
      blankCodes,
    });
  const plain = typed([]);
  return (code) => {
    const { column, notes } = typed([code]);
    for (let row = 0; row < table.rowCount; row++)
      if (isBlank(column, row) && !isBlank(plain.column, row)) return true;
    // A word among numbers was blank already, but no longer needs its note.
    return JSON.stringify(notes) !== JSON.stringify(plain.notes);
  };
}

/**
 * Semicolons always part codes. Commas and spaces do too, unless a cell holds the whole, such as "-99,9" or
 * "No, never". `unused` are the codes that no cell holds; they are kept, for later files.
 */
export function readBlankCodes(
  table: Table,
  name: string,
  typed: string,
): { codes: string[]; unused: string[] } {
  const isUsed = codeTest(table, name);
  const asCell = correctionWriter(table.source(name));
  const piecesOf = (text: string, separator: RegExp) =>
    text.split(separator).flatMap((piece) => piece.trim() || []);

  const found = piecesOf(typed, /;/).flatMap((piece) => {
    if (isUsed(piece)) return { code: piece, used: true };
    const separator = /^[-\d\s,.]+$/.test(piece) ? /[,\s]/ : /,/;
    return piecesOf(piece, /,\s/.test(piece) ? /,\s/ : separator).map((code) => {
      const held = [...new Set([code, asCell(0, code)])].find(isUsed);
      return { code: held ?? code, used: held !== undefined };
    });
  });
  return {
    codes: [...new Set(found.map(({ code }) => code))],
    unused: found.flatMap(({ code, used }) => (used ? [] : code)),
  };
}
