import * as z from 'zod';
import { decimalMarks } from '../table/numbers';

export const exportFormatSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('csv'), separator: z.enum([',', ';']), decimalMark: z.enum(decimalMarks) }),
  z.object({ type: z.literal('xlsx') }),
]);

export type ExportFormat = z.infer<typeof exportFormatSchema>;
export type CsvFormat = Extract<ExportFormat, { type: 'csv' }>;

export const plainCsv: CsvFormat = { type: 'csv', separator: ',', decimalMark: '.' };

/** Asks for the cells as Data shows them, in place of as they were typed, and says what becomes of left-out rows. */
export const cleaningSchema = z.object({ leftOut: z.enum(['omit', 'mark']) });

export type Cleaning = z.infer<typeof cleaningSchema>;
