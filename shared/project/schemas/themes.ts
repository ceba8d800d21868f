/** A column's themes, once a person has changed them or made categories of them. They are never labels. */
import * as z from 'zod';
import { int32Schema } from '../../table/cells-schema';

export const themeSchema = z.object({
  id: z.int().nonnegative(),
  /** A theme belongs to the target's category of this name, if there is one. */
  name: z.string(),
  /** What tells it from the others, the most telling first. */
  phrases: z.array(z.string()),
  /** The most typical first. */
  rows: int32Schema,
});

export const themeSetSchema = z.object({
  column: z.string(),
  /** `sample`: by the meaning of the texts that had been read, and by the words of the rest. */
  basis: z.enum(['meaning', 'sample', 'words']),
  list: z.array(themeSchema),
});

export type Theme = z.infer<typeof themeSchema>;
export type ThemeSet = z.infer<typeof themeSetSchema>;
