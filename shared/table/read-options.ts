import * as z from 'zod';
import { encodings } from './encodings';
import { decimalMarks } from './numbers';

/** ', ' and '; ' are for files with a space before each opening quote. 'none' keeps each line as one cell. */
export const separators = [',', ';', '\t', '|', ', ', '; ', 'none'] as const;
export type Separator = (typeof separators)[number];

export const separatorNames: Record<Separator, string> = {
  ',': 'Comma',
  ';': 'Semicolon',
  '\t': 'Tab',
  '|': 'Pipe',
  ', ': 'Comma and space',
  '; ': 'Semicolon and space',
  none: 'None (one column)',
};

/** What a person decided about reading a file. Whatever is left out is worked out from the file. */
export const readOptionsSchema = z.object({
  sheet: z.string().optional(),
  /** The cells to read, such as B2:D40, on a sheet with several tables. */
  range: z
    .string()
    .regex(/^[A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7}$/)
    .optional(),
  /** The file's own row number, or null for "no header". */
  headerRow: z.number().int().min(1).nullable().optional(),
  separator: z.enum(separators).optional(),
  decimalMark: z.enum(decimalMarks).optional(),
  encoding: z.enum(encodings).optional(),
  /** Row numbers that count as data although they look like a title, a total or a footnote. */
  keepRows: z.array(z.number().int().min(1)).optional(),
  /** Leaves each answer to a survey's question in the column that it has in the file. */
  answersApart: z.boolean().optional(),
});

export type ReadOptions = z.infer<typeof readOptionsSchema>;
