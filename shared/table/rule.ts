import * as z from 'zod';
import { columnKinds } from './column';
import { computedSchema } from './computed';
import { ticksSchema } from './ticks';

/** What a person decided about a column. It is replayed on every file that joins or is scored by the project. */
export const columnRuleSchema = z.object({
  /** Overrules the guessed kind. */
  kind: z.enum(columnKinds).optional(),
  /** The column was made in the project and stands in no file. */
  added: z.boolean().optional(),
  /** The column is worked out from others. */
  computed: computedSchema.optional(),
  decimalMark: z.enum(['.', ',']).optional(),
  dateOrder: z.enum(['day-first', 'month-first']).optional(),
  /** Overrules whether markers such as NA count as blank in a category column. */
  markersAreBlank: z.boolean().optional(),
  /** Further cells that count as blank, such as 999. */
  blankCodes: z.array(z.string()).optional(),
  /** Codes of missing values, whether reading took them for that or the file declares them, are values after all. */
  keepMissingCodes: z.boolean().optional(),
  /** Keeps apart spellings that differ only by case, outer spaces or Unicode form. */
  keepSpellings: z.boolean().optional(),
  /** [value in the file, category]. Several values with one category are a merge; an empty category is blank. */
  renames: z.array(z.tuple([z.string(), z.string()])).optional(),
  /** The renames that held when the categories became numbers or dates, such as "Strongly agree" to 5. */
  recodes: z.array(z.tuple([z.string(), z.string()])).optional(),
  /** Categories in the order they are shown. One that no row holds yet still exists. */
  order: z.array(z.string()).optional(),
  /** Whether `order` runs from low to high. Overrules what the file or the names say. */
  ordered: z.boolean().optional(),
  /** The sign between a cell's several categories. Null overrules a guess that there is one. */
  separator: z.string().min(1).nullable().optional(),
  /** The yes/no columns that an added column was made of. */
  ticks: ticksSchema.optional(),
  /** Rising cut points that turn a number column into categories. */
  bands: z.array(z.number()).optional(),
});

export type ColumnRule = z.infer<typeof columnRuleSchema>;
