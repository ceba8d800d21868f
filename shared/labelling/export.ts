/** The sheet with its labels and how each came about. It needs no model. */
import { textCells } from '../export/cells';
import { type AddedColumns, type Content, contentOf } from '../export/content';
import type { Cleaning } from '../export/format';
import { labelExportNames } from '../export/names';
import { tickColumns } from '../export/tick-columns';
import type { Table } from '../project/table';
import { BLANK } from '../table/column';
import { marks, origins, originWords } from '../project/schemas/labels';
import { labelColumn } from '../project/label-setup';

/** Code 0 is an empty cell, and the others count from 1 through `names`. */
function codesOf<Name>(
  names: readonly Name[],
  facts: ReadonlyMap<number, Name> | undefined,
  codes: Uint8Array,
) {
  facts?.forEach((fact, row) => (codes[row] = 1 + names.indexOf(fact)));
  return codes;
}

/** With `columnForEach`, labels of several categories are written as a column for each category in place of one cell. */
export function labelsContent(table: Table, cleaning?: Cleaning, columnForEach = false): Content {
  const labels = labelColumn(table);
  const { name, codes, levels, picks } = labels;
  const ticks = columnForEach && picks ? tickColumns(name, picks.names, levels, picks.separator) : null;
  const imported = new Uint8Array(table.rowCount).fill(1 + origins.indexOf('imported'));
  const originCodes = codesOf(origins, table.project.origins.get(name), imported).map((code, row) =>
    codes[row] === BLANK ? 0 : code,
  );
  const markCodes = codesOf(marks, table.project.marks.get(name), new Uint8Array(table.rowCount));
  const added: AddedColumns = {
    names: [...(ticks?.names ?? []), ...labelExportNames],
    cells: (rows) => [
      ...(ticks?.cellsOf(rows.map((row) => codes[row])) ?? []),
      textCells(
        rows.map((row) => originCodes[row]),
        ['', ...origins.map((origin) => originWords[origin])],
      ),
      textCells(
        rows.map((row) => markCodes[row]),
        ['', ...marks],
      ),
    ],
  };
  // Labels always stand under their present names, not as the file spelt them before a rename or a merge.
  const shownColumns = new Map(cleaning && table.names.map((other) => [other, table.column(other)]));
  shownColumns.set(name, labels);
  const names = table.names.filter((other) => !ticks || !table.holdsLabels(other));
  return contentOf(table, added, { cleaning, shownColumns, names });
}
