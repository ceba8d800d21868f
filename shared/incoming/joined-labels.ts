/** A file may spread a row's several categories over columns. Here they become the one cell that the project has. */
import { addedNames, furtherNames, labelExportNames, tickName } from '../export/names';
import type { Table } from '../project/table';
import { guessColumns } from '../reading/guessing/guess-columns';
import { cellText } from '../table/cells';
import { CellsBuilder } from '../table/cells-builder';
import type { CategoryColumn } from '../table/column';
import { columnNamed, type Sheet, type SheetColumn } from '../table/sheet';
import { spellingKey } from '../table/spellings';
import { joinTicks, type Ticks } from '../table/ticks';
import { typeColumn } from '../table/type-column';

/** The joined column stands where the first of its parts did. Those stay only if the project has them too. */
function withJoined(table: Table, file: Sheet, name: string, texts: string[], parts: string[]): Sheet {
  const builder = new CellsBuilder(texts.length);
  texts.forEach((text, row) => text !== '' && builder.setText(row, text));
  const cells = builder.finish(texts.length);
  const [guess] = guessColumns([{ header: name, cells }], null, undefined).guesses;
  const columns = file.columns.flatMap((column): SheetColumn[] => {
    const stays = column.name !== name && (table.has(column.name) || !parts.includes(column.name));
    return [...(column.name === parts[0] ? [{ name, cells, guess }] : []), ...(stays ? [column] : [])];
  });
  return { ...file, columns };
}

/** From the columns that an export wrote in place of `name`, or else from those that `name` was made of. */
function withTicksJoined(table: Table, file: Sheet, name: string, separator: string, made?: Ticks): Sheet {
  const names = file.columns.map((column) => column.name);
  if (names.some((own) => spellingKey(own) === spellingKey(name))) return file;
  const start = tickName(name, '');
  const sources = new Map(made?.columns.map(([column, category]) => [spellingKey(column), category]));
  const columns = names.flatMap((own) => {
    const category = sources.get(spellingKey(own)) ?? (own.startsWith(start) && own.slice(start.length));
    if (!category) return [];
    return { category, column: typeColumn(own, [file], { kind: 'category' }).column as CategoryColumn };
  });
  if (columns.length === 0) return file;
  const parts = columns.map(({ column }) => column.name);
  const isExport = names.includes(labelExportNames[0]);
  return withJoined(
    table,
    file,
    name,
    joinTicks(columns, separator, isExport || (made?.allNoIsNone ?? true)),
    parts,
  );
}

/** From a workbook's drop-downs for a row's first, second and third category. */
function withFurtherJoined(table: Table, file: Sheet, first: SheetColumn, separator: string): Sheet {
  const further = furtherNames(first.name).flatMap((name) => columnNamed(file, name) ?? []);
  if (further.length === 0 || further.some(({ name }) => table.has(name))) return file;
  const parts = [first, ...further];
  const texts = Array.from(file.rowNumbers, (_, row) =>
    parts
      .map(({ cells }) => cellText(cells, row).trim())
      .filter(Boolean)
      .join(separator),
  );
  return withJoined(
    table,
    file,
    first.name,
    texts,
    parts.map(({ name }) => name),
  );
}

export function withLabelsJoined(table: Table, file: Sheet): Sheet {
  const { target } = table;
  if (!target?.picks) return file;
  const { separator } = target.picks;
  let joined = withTicksJoined(table, file, target.name, separator, table.rule(target.name).ticks);
  joined = withTicksJoined(table, joined, addedNames.finalCategory, separator);
  for (const column of file.columns) joined = withFurtherJoined(table, joined, column, separator);
  return joined;
}
