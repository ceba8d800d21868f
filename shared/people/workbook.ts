/** A workbook to label in: some rows as their cards show them, a drop-down of the categories, and what each means. */
import { type CellStyle, type CellValue, type ColumnDef, type WriteSheet, writeXlsx } from 'hucre/xlsx';
import { cellsAsShown, cellsAsTyped } from '../export/cells';
import { freeNames, furtherNames } from '../export/names';
import { escaped, valueOf } from '../export/xlsx-values';
import { cardColumns } from '../labelling/card-columns';
import { categorySetups, labelColumn } from '../project/label-setup';
import type { Table } from '../project/table';
import { AGREED_LABEL, answerText, sideBySide } from './disagreements';
import { handoutNames, rowKey } from './row-keys';
import { rowsWith } from './shares';

interface WorkbookColumn extends ColumnDef {
  header: string;
  values: CellValue[];
}

const plain: CellStyle = { alignment: { vertical: 'top', wrapText: true } };
const quiet: CellStyle = { alignment: { vertical: 'top' }, font: { color: { rgb: '767676' } } };
/** As text, or a category such as "01" would turn into a number when it is picked. */
const toFillIn: CellStyle = {
  ...plain,
  numFmt: '@',
  fill: { type: 'pattern', pattern: 'solid', fgColor: { rgb: 'FFF8DC' } },
};

function sheetColumn(table: Table, name: string, rows: readonly number[]): WorkbookColumn {
  const isNamed = table.kind(name) === 'category' && !table.rule(name).bands?.length;
  let end = 0;
  const bySheet = table.sheets.map(({ rowNumbers }) => {
    const span = { start: end, end: (end += rowNumbers.length) };
    return isNamed ? cellsAsShown(table, name, table.column(name), span) : cellsAsTyped(table, name, span);
  });
  const values = rows.map((row) => {
    const { sheet, offset } = table.locate(row);
    return valueOf(bySheet[sheet], offset);
  });
  const style = table.kind(name) === 'date' ? { ...plain, numFmt: 'yyyy-mm-dd' } : plain;
  return { header: name, values, width: table.kind(name) === 'text' ? 70 : 16, style };
}

/** Only IDs and the card's columns leave the project. */
function sheetColumns(table: Table, rows: readonly number[]): WorkbookColumn[] {
  const ids = table.names.filter((name) => table.kind(name) === 'id' && name !== table.project.target);
  return [...new Set([...ids, ...cardColumns(table)])]
    .filter((name) => !Object.values(handoutNames).includes(name))
    .map((name) => sheetColumn(table, name, rows));
}

const textColumn = (header: string, texts: string[], width: number, style: CellStyle): WorkbookColumn => ({
  header,
  values: texts.map((text) => (text === '' ? null : escaped(text))),
  width,
  style,
});

function worksheet(name: string, columns: WorkbookColumn[]): WriteSheet {
  const headers = columns.map(({ header }) => escaped(header));
  const body = columns[0].values.map((_, row) => columns.map(({ values }) => values[row]));
  const heading = { font: { bold: true } };
  return {
    name,
    columns: columns.map(({ width, style }) => ({ width, style })),
    rows: [headers, ...body],
    cells: new Map(headers.map((value, at) => [`0,${at}`, { value, style: heading }])),
    freezePane: { rows: 1 },
  };
}

/** The labels come first, where the drop-down is in view however many columns follow. */
function workbook(table: Table, rows: readonly number[], labelHeader: string, further: WorkbookColumn[]) {
  const categories = categorySetups(table);
  const [names, descriptions] = [
    categories.map(({ name }) => name),
    categories.map((one) => one.description),
  ];
  const width = Math.min(40, Math.max(18, ...names.map(({ length }) => length + 4)));
  const keys = rows.map((row) => rowKey(table, row));
  const { picks } = labelColumn(table);
  const headers = [labelHeader, ...(picks ? furtherNames(labelHeader) : [])];
  const several = picks
    ? ` A row can have several: use the next columns, or type them with “${picks.separator}” between.`
    : '';
  const toLabel = worksheet('Rows', [
    ...headers.map((header) => textColumn(header, Array<string>(rows.length).fill(''), width, toFillIn)),
    ...further,
    textColumn(handoutNames.key, keys, 20, quiet),
  ]);
  toLabel.dataValidations = [
    {
      type: 'list',
      range: `A2:${'ABC'[headers.length - 1]}${rows.length + 1}`,
      formula1: `Categories!$A$2:$A$${categories.length + 1}`,
      allowBlank: true,
      showInputMessage: true,
      inputMessage: `Pick a category. The sheet “Categories” says what each means. If unsure, leave it empty.${several}`,
      showErrorMessage: true,
      errorStyle: 'warning',
      errorTitle: 'Not in the list',
      errorMessage: 'This is not one of the categories. Keep it anyway?',
    },
  ];
  const listing = worksheet('Categories', [
    textColumn('Category', names, width, plain),
    textColumn('Description', descriptions, 90, plain),
  ]);
  return writeXlsx({ sheets: [toLabel, listing] });
}

/** The rows that the person has yet to send back. It holds no label and no suggestion, and does not mark the overlap. */
export function shareWorkbook(table: Table, person: string): Promise<Uint8Array> {
  const rows = rowsWith(table, person);
  const name = textColumn(handoutNames.person, Array<string>(rows.length).fill(person), 16, quiet);
  return workbook(table, rows, labelColumn(table).name, [...sheetColumns(table, rows), name]);
}

/** Everyone's label beside a column for the one that they agree on. */
export function disagreementsWorkbook(table: Table, rows: readonly number[]): Promise<Uint8Array> {
  const listed = sideBySide(table, rows);
  const people = freeNames([...table.names, AGREED_LABEL], listed.people).map((person, at) => {
    const answers = listed.rows.map((row) => answerText(row.answers[at] ?? []));
    return textColumn(person, answers, 20, plain);
  });
  return workbook(table, rows, AGREED_LABEL, [...people, ...sheetColumns(table, rows)]);
}
