/** What a person says of a label column that is yet to be made. */
import * as z from 'zod';
import { freeNames } from '../export/names';
import { SEPARATORS } from '../table/picks';
import type { ColumnRule } from '../table/rule';
import { spellingKey } from '../table/spellings';

export const newColumnSchema = z.object({
  name: z.string(),
  several: z.boolean().default(false),
});

export type NewColumn = z.infer<typeof newColumnSchema>;

export const usualNewColumn = (taken: readonly string[]): NewColumn => ({
  name: freeNames(taken.map(spellingKey), ['category'])[0],
  several: false,
});

export const newColumnRule = (several: boolean): ColumnRule => (several ? { separator: SEPARATORS[0] } : {});
