/** A file's table as it was read: plain data that is saved with the project and never changed. */

import * as z from 'zod';
import { noteSchema } from '../note';
import { pickCells } from './cells';
import { cellsSchema, int32Schema } from './cells-schema';
import { columnKinds } from './column';
import { dateOrders } from './dates';
import { declaredSchema } from './declared';
import { notationSchema } from './notation';
import { decimalMarks } from './numbers';
import { encodings } from './encodings';
import { readOptionsSchema, separators } from './read-options';
import { sharedArray } from './shared-arrays';

/** Made once, at reading, so that a saved project does not change when the rules of guessing do. */
const guessSchema = notationSchema.extend({
  kind: z.enum(columnKinds),
  decimalMark: z.enum(decimalMarks),
  /** False where neither this column's cells nor its neighbours' could tell. */
  markIsSure: z.boolean(),
  dateOrder: z.enum(dateOrders),
  orderIsSure: z.boolean(),
  /** A year of two digits is this one or one of the 99 before it. */
  lastYear: z.int().optional(),
  /** Markers that are blank here as a category too, since they mark gaps among the file's numbers. */
  gapMarkers: z.array(z.string()),
  /** Numbers such as 999 that stand for a missing value. */
  missingCodes: z.array(z.number()).optional(),
  /** The cells look like decimals but are codes or picks, so every digit counts: 1.10 is not 1.1. */
  keepsDecimals: z.boolean().optional(),
  /** A later file's codes of digits get or lose leading zeros to be this long, as the project's are. */
  codeWidth: z.int().min(1).max(64).optional(),
  /** The spelling keys under which case tells categories apart, as "mwh" does for mWh and MWh. */
  casedKeys: z.array(z.string()).optional(),
  /** The cells hold several categories, with this between them. */
  separator: z.string().min(1).optional(),
  /** The categories are the steps of a scale, and stand in its order. */
  isScale: z.boolean().optional(),
  declared: declaredSchema.optional(),
  /** The cells are the declared labels, and not their codes. */
  holdsLabels: z.boolean().optional(),
});

const setAsideSchema = z.object({
  row: z.number().int(),
  text: z.string(),
  reason: z.enum(['title', 'extra-header', 'repeated-header', 'total', 'footnote', 'other-table']),
});

const readingSchema = z.object({
  /** 'text' is CSV, TSV and TXT. 'markup' is a web page or XML file that passes for a workbook. */
  format: z.enum(['text', 'xlsx', 'xls', 'xlsb', 'ods', 'markup', 'spss', 'stata']),
  sheetNames: z.array(z.string()),
  sheet: z.string().nullable(),
  /** 0 in an SPSS or Stata file, whose first case is row 1. */
  headerRow: z.number().int().nullable(),
  /** The number of the last filled row, in the table or not. */
  lastRow: z.number().int().optional(),
  separator: z.enum(separators).nullable(),
  /** That of most of the number columns. */
  decimalMark: z.enum(decimalMarks),
  encoding: z.enum(encodings).nullable(),
  /** The workbook counts its days from 1904, which matters when a column of bare numbers is taken for dates. */
  countsFrom1904: z.boolean().optional(),
  setAside: z.array(setAsideSchema),
  /** What the person asked for. A change is laid over these. */
  options: readOptionsSchema,
});

const sheetNoteSchema = noteSchema.extend({
  /** Each holds all the options to read the file with again. */
  fixes: z.array(z.object({ label: z.string(), options: readOptionsSchema })).optional(),
});

export const sheetSchema = z
  .object({
    fileName: z.string(),
    reading: readingSchema,
    /** The file's own number of each data row. */
    rowNumbers: int32Schema,
    columns: z.array(
      z.object({
        name: z.string(),
        /** In the file, from 0. */
        position: z.number().int().optional(),
        cells: cellsSchema,
        guess: guessSchema,
      }),
    ),
    notes: z.array(sheetNoteSchema),
  })
  .refine(
    ({ columns, rowNumbers }) => columns.every(({ cells }) => cells.codes.length === rowNumbers.length),
    'The columns differ in length',
  )
  .refine(
    ({ columns }) => new Set(columns.map(({ name }) => name)).size === columns.length,
    'Two columns share a name',
  );

export type Sheet = z.infer<typeof sheetSchema>;
export type SheetColumn = Sheet['columns'][number];
export type SheetNote = z.infer<typeof sheetNoteSchema>;
export type Reading = z.infer<typeof readingSchema>;
export type SetAside = z.infer<typeof setAsideSchema>;
export type Guess = z.infer<typeof guessSchema>;

/** Undefined for a spreadsheet. */
export const programOf = ({ format }: Pick<Reading, 'format'>): string | undefined =>
  format === 'spss' ? 'SPSS' : format === 'stata' ? 'Stata' : undefined;

export function pickRows(sheet: Sheet, rows: ArrayLike<number>): Sheet {
  const rowNumbers = sharedArray(Int32Array, rows.length);
  for (let at = 0; at < rows.length; at++) rowNumbers[at] = sheet.rowNumbers[rows[at]];
  const columns = sheet.columns.map((column) => ({ ...column, cells: pickCells(column.cells, rows) }));
  return { ...sheet, rowNumbers, columns };
}

const indexes = new WeakMap<Sheet['columns'], ReadonlyMap<string, SheetColumn>>();

/** Through an index, since typing all of 16,384 columns by search would take their square. */
export function columnNamed({ columns }: Sheet, name: string): SheetColumn | undefined {
  const index = indexes.get(columns) ?? new Map(columns.map((column) => [column.name, column]));
  indexes.set(columns, index);
  return index.get(name);
}

export function withColumns(sheet: Sheet, names: Iterable<string | undefined>): Sheet {
  const wanted = new Set(names);
  return { ...sheet, columns: sheet.columns.filter(({ name }) => wanted.has(name)) };
}
