/** `--order "COLUMN=A,B,C"`: a category column's order. */
import { Option } from 'commander';
import Papa from 'papaparse';
import { Problem } from '@shared/problem';
import type { Edit } from '@shared/project/change';
import { orderCategories } from '@shared/project/edits/categories';
import type { Table } from '@shared/project/table';
import { looseKey } from '@shared/table/spellings';
import { unknownColumn } from '@shared/table/unknown-column';
import { repeatable } from './options';
import { rejoinNames } from './rejoin-names';

/** Gives `order?: string[]`, for `orderEdit`. */
export const orderOption = (): Option =>
  new Option('--order <column=a,b,c>', 'a category column’s order, lowest first; repeatable').argParser(
    repeatable(String),
  );

/** Both the column's name and its categories may hold "=", so the sheet's names decide where to split. */
function columnOf(table: Table, text: string): { column: string; list: string } {
  const splits = [...text.matchAll(/=/g)].map(({ index }) => index).reverse();
  if (splits.length === 0)
    throw new Problem('bad-order', 'Write --order "COLUMN=A,B,C", with the lowest category first.');
  for (const split of splits) {
    const column = table.find(text.slice(0, split));
    if (column !== undefined) return { column, list: text.slice(split + 1) };
  }
  throw unknownColumn(table.sheets[0].fileName, text.slice(0, text.indexOf('=')), table.names);
}

/** A category may hold commas, with or without quotes around it. */
function namesIn(list: string, levels: readonly string[]): string[] {
  const [pieces = []] = Papa.parse<string[]>(list, { delimiter: ',' }).data;
  const known = new Set(levels.map(looseKey));
  return rejoinNames(pieces, ',', (name) => known.has(looseKey(name)));
}

export function orderEdit(table: Table, orders: readonly string[] = []): Edit {
  const changes = orders.flatMap((text) => {
    const { column, list } = columnOf(table, text);
    return orderCategories(table, column, namesIn(list, table.categories(column).levels)).changes;
  });
  return { description: 'order the categories', changes };
}
