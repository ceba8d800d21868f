/** Room for pasted rows that run past the sheet's end. Their cells then go in as corrections. */
import { limits } from '../limits';
import { Problem } from '../problem';
import { applyChanges, type Change, setEntries } from '../project/change';
import { Table } from '../project/table';
import { codeArray, tallied } from '../table/cells';
import type { Sheet } from '../table/sheet';
import { sharedArray } from '../table/shared-arrays';
import { count } from '../words/format';

/** With the columns of the project's first file, numbered on from its last row. */
function emptySheet(table: Table, rows: number): Sheet {
  const [{ reading, columns }] = table.sheets;
  const rowNumbers = sharedArray(Int32Array, rows);
  const lastNumber = table.sheets.at(-1)?.rowNumbers.at(-1) ?? 0;
  for (let at = 0; at < rows; at++) rowNumbers[at] = lastNumber + 1 + at;
  return {
    fileName: 'Pasted rows',
    reading: { ...reading, setAside: [] },
    rowNumbers,
    columns: columns.map(({ name, guess }) => ({
      name,
      guess,
      cells: tallied({ numbers: null, codes: codeArray(0, rows), texts: [''] }),
    })),
    notes: [],
  };
}

/** The table with so many empty rows under its own, and the change that puts them there. */
export function withEmptyRows(table: Table, rows: number): { table: Table; change: Change } {
  const allRows = table.rowCount + rows;
  if (allRows > limits.rows || allRows * table.names.length > limits.cells)
    throw new Problem(
      'too-large',
      `Nothing was pasted: a project can hold ${count(limits.rows)} rows and ${count(limits.cells)} cells.`,
    );
  const key = Math.max(...table.project.sheets.keys()) + 1;
  const change = setEntries('sheets', [[key, emptySheet(table, rows)]]);
  return { table: new Table(applyChanges(table.project, [change]).project), change };
}
