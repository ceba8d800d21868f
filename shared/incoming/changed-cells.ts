/** A later file may have other cells for a row that the project has, as when a ticket was closed meanwhile. */
import type { ChangedColumn, FoundRows } from '../matching/find-rows';
import { NO_ROW } from '../matching/pairs';
import { type Change, setCells } from '../project/change';
import type { Table } from '../project/table';
import { cellText } from '../table/cells';
import { dateText } from '../table/dates';
import { pickRows, withColumns, type Sheet } from '../table/sheet';
import { partAt } from '../table/source';
import { typeForScoring } from '../table/type-column';
import { correctedValue } from '../table/type-values';
import { writeNumber } from '../table/typed-numbers';
import type { RowsPlan } from './plan-rows';

export interface ChangedCells {
  column: string;
  rows: number;
  /** The first of them, as the project and the file have it. */
  from: string;
  to: string;
}

const inSkippedRows = ({ changed }: FoundRows, { partners }: RowsPlan): ChangedColumn[] =>
  changed
    .map(({ column, rows }) => ({ column, rows: rows.filter((row) => partners[row] !== NO_ROW) }))
    .filter(({ rows }) => rows.length > 0);

/** `file` has the project's names for its columns. */
export function changedCells(table: Table, file: Sheet, found: FoundRows, plan: RowsPlan): ChangedCells[] {
  return inSkippedRows(found, plan).map(({ column, rows }) => ({
    column,
    rows: rows.length,
    from: table.text(column, plan.partners[rows[0]]),
    to: cellText(withColumns(file, [column]).columns[0].cells, rows[0]),
  }));
}

/** Each cell of a file's only column, written so that it means the same in the project's row `ownRows[at]`. */
function asCorrections(table: Table, file: Sheet, ownRows: Int32Array): [number, string][] {
  const [{ name, cells }] = file.columns;
  const like = { column: table.column(name), rule: table.rule(name), guess: table.guess(name) };
  const { column } = typeForScoring(name, file, like);
  if ('codes' in column)
    return Array.from(ownRows, (own, at) => [own, column.levels[column.codes[at]] ?? '']);

  const source = table.source(name);
  return Array.from(ownRows, (own, at) => {
    const [typed, value] = [cellText(cells, at), column.values[at]];
    const guess = partAt(source, own)?.guess ?? source.guess;
    if (Number.isNaN(value)) return [own, ''];
    // The file may have another locale or unit than the row's own.
    if (correctedValue(typed, column.kind, guess) === value) return [own, typed];
    return [
      own,
      column.kind === 'date' ? dateText(value) : writeNumber(value, { decimalMark: '.', ...guess }),
    ];
  });
}

/** They go in as corrections, since a project's sheets are kept as they were read. */
export function takeChangedCells(table: Table, file: Sheet, found: FoundRows, plan: RowsPlan): Change[] {
  return inSkippedRows(found, plan).map(({ column, rows }) => {
    const cells = pickRows(withColumns(file, [column]), rows);
    const ownRows = rows.map((row) => plan.partners[row]);
    return setCells('corrections', column, asCorrections(table, cells, ownRows));
  });
}
