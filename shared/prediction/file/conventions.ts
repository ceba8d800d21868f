/** Another file may write numbers and dates its own way, and may be too short to show which way that is. */
import * as z from 'zod';
import { unguarded } from '../../export/formulas';
import { exportedColumns, labelExportNames } from '../../export/names';
import type { NumberPart } from '../../features/encoding';
import { dateOrders } from '../../table/dates';
import { type DecimalMark, decimalMarks } from '../../table/numbers';
import type { Sheet, SheetColumn } from '../../table/sheet';
import { typeColumn } from '../../table/type-column';

export const conventionsSchema = z.object({
  decimalMark: z.enum(decimalMarks).optional(),
  dateOrder: z.enum(dateOrders).optional(),
});

export type Conventions = z.infer<typeof conventionsSchema>;

export const usesSemicolons = ({ reading }: Sheet): boolean => reading.separator?.trim() === ';';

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

/**
 * For a column whose numbers all look like 1,234: the mark that brings them nearer to the training rows' median.
 * The two readings are a thousand times apart, so one is far off. Undefined where the mark makes no difference.
 */
export function likelierMark(
  sheet: Sheet,
  { name }: SheetColumn,
  part: Pick<NumberPart, 'median' | 'mean'>,
): DecimalMark | undefined {
  const usual = Math.log1p(Math.abs(part.median || part.mean));
  const [byPoint, byComma] = decimalMarks.map((decimalMark) => {
    const { column } = typeColumn(name, [sheet], { kind: 'number', decimalMark });
    const values = column.kind === 'number' ? column.values : new Float64Array();
    return values.reduce((sum, value) => sum + (Math.abs(Math.log1p(Math.abs(value)) - usual) || 0), 0);
  });
  if (byPoint === byComma) return undefined;
  return byPoint < byComma ? '.' : ',';
}
