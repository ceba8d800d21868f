/** Another file may write numbers and dates its own way, and may be too short to show which way that is. */
import * as z from 'zod';
import { unguarded } from '../export/formulas';
import { exportedColumns, labelExportNames } from '../export/names';
import type { Table } from '../project/table';
import { sum } from '../sum';
import type { ColumnRule } from '../table/rule';
import { dateOrders } from '../table/dates';
import { decimalMarks } from '../table/numbers';
import type { NumberColumn } from '../table/column';
import type { Sheet, SheetColumn } from '../table/sheet';
import { typeColumn } from '../table/type-column';
import type { ColumnMatch } from './columns';

export const conventionsSchema = z.object({
  decimalMark: z.enum(decimalMarks).optional(),
  dateOrder: z.enum(dateOrders).optional(),
});

export type Conventions = z.infer<typeof conventionsSchema>;

const usesSemicolons = ({ reading }: Sheet): boolean => reading.separator?.trim() === ';';

/** The sheet with a person's word for whatever its own cells leave open. */
export function withConventions(sheet: Sheet, { decimalMark, dateOrder }: Conventions): Sheet {
  const columns = sheet.columns.map((column) => ({
    ...column,
    guess: {
      ...column.guess,
      ...(decimalMark && !column.guess.markIsSure && { decimalMark, markIsSure: true }),
      ...(dateOrder && !column.guess.orderIsSure && { dateOrder, orderIsSure: true }),
    },
  }));
  return { ...sheet, columns };
}

/** One of our own exports, without the apostrophes that kept its cells from running as formulas. */
export function withoutGuards(sheet: Sheet): Sheet {
  const names = new Set(sheet.columns.map(({ name }) => name));
  if (exportedColumns([...names]).size === 0 && !names.has(labelExportNames[0])) return sheet;
  const columns = sheet.columns.map(({ name, cells, guess }) => ({
    name: names.has(unguarded(name)) ? name : unguarded(name),
    cells: { ...cells, texts: cells.texts.map(unguarded) },
    guess,
  }));
  return { ...sheet, columns };
}

const NUMBERS_LOOKED_AT = 10_000;

/** The logarithms of a column's sizes. A zero reads the same under either mark, so it is left out. */
function logSizes(name: string, sheets: readonly Sheet[], rule: ColumnRule): Float64Array {
  const { values } = typeColumn(name, sheets, { ...rule, kind: 'number', bands: undefined })
    .column as NumberColumn;
  const step = Math.ceil(values.length / NUMBERS_LOOKED_AT);
  const some = Float64Array.from({ length: Math.ceil(values.length / step) }, (_, at) => values[at * step]);
  return some.map((value) => Math.log(Math.abs(value))).filter(Number.isFinite);
}

/** The two readings of 1,234 are a thousand times apart, so only one lies near the project's median. */
function withLikelierMark(table: Table, name: string, file: Sheet, own: SheetColumn): SheetColumn {
  const rule = table.rule(name);
  if (own.guess.markIsSure || (rule.kind ?? table.guess(name)?.kind) !== 'number') return own;
  const sizes = logSizes(name, table.sheets, rule).sort();
  const median = sizes[sizes.length >> 1] ?? 0;
  const [byPoint, byComma] = decimalMarks.map((decimalMark) =>
    sum(logSizes(own.name, [file], { decimalMark }).map((size) => Math.abs(size - median))),
  );
  if (byPoint === byComma) return own;
  return { ...own, guess: { ...own.guess, decimalMark: byPoint < byComma ? '.' : ',', markIsSure: true } };
}

/**
 * Settles the columns whose numbers all look like 1,234, where the separator shows that the file is from another
 * locale than the project. Elsewhere they take the project's mark.
 */
export function withLikelierMarks(table: Table, file: Sheet, matches: readonly ColumnMatch[]): Sheet {
  if (usesSemicolons(file) === usesSemicolons(table.sheets[0])) return file;
  const names = new Map(matches.map(({ column, inFile }) => [inFile, column]));
  const columns = file.columns.map((own) => {
    const name = names.get(own.name);
    return name === undefined ? own : withLikelierMark(table, name, file, own);
  });
  return { ...file, columns };
}
