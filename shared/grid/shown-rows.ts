import type { Table } from '../project/table';
import { recoder } from '../table/recodes';
import { valueText } from '../table/summary';
import { shortNumber } from '../table/typed-numbers';

/** A row as a list or the grid shows it. */
export interface ShownRow {
  /** Its key in the project. */
  row: number;
  /** Its number in its own file. */
  number: number;
  /** Only where the project's rows come from several files. */
  file?: string;
  cells: string[];
}

export const MOST_SHOWN_CHARACTERS = 500;

/** A category as the project knows it, a recoded or labelled number as its value, and any other cell as it was typed. */
export function shownText(table: Table, name: string, row: number): string {
  const kind = table.kind(name);
  if (kind === 'category') {
    const { levels, codes } = table.categories(name);
    return levels[codes[row]] ?? table.text(name, row);
  }
  const text = table.text(name, row);
  if (kind === 'number' && table.guess(name)?.declared?.valueLabels)
    return valueText(table.column(name), row) || text;
  const rule = table.rule(name);
  if (rule.computed && kind === 'number' && Number(text)) return shortNumber(Number(text));
  if (!rule.recodes || table.project.corrections.get(name)?.has(row)) return text;
  return recoder(kind, rule, table.guess(name))?.(text) ?? text;
}

export function showRow(
  table: Table,
  row: number,
  columns: readonly string[],
  most = MOST_SHOWN_CHARACTERS,
): ShownRow {
  const { sheets } = table;
  const file = sheets.length > 1 ? sheets[table.locate(row).sheet].fileName : undefined;
  const cells = columns.map((name) => {
    const text = shownText(table, name, row);
    return text.length > most ? `${text.slice(0, most)}…` : text;
  });
  return { row, number: table.rowNumber(row), file, cells };
}
