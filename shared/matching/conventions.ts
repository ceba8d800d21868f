/** What a person says of another file's numbers and dates, and what our own exports did to its cells. */
import * as z from 'zod';
import { unguarded } from '../export/formulas';
import { exportedColumns, labelExportNames } from '../export/names';
import { dateOrders } from '../table/dates';
import { decimalMarks } from '../table/numbers';
import type { Sheet } from '../table/sheet';

export const conventionsSchema = z.object({
  decimalMark: z.enum(decimalMarks).optional(),
  dateOrder: z.enum(dateOrders).optional(),
});

export type Conventions = z.infer<typeof conventionsSchema>;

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
