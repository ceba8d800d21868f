/** What an SPSS or Stata file says of a column. The cells hold its codes. */

import * as z from 'zod';

export const declaredSchema = z.object({
  /** The variable label, such as the question that was asked. */
  label: z.string().optional(),
  /** [code, label] by rising code. A number's code is as `String` writes it. No two labels are alike. */
  valueLabels: z.array(z.tuple([z.string(), z.string()])).optional(),
  /** Codes that count as blank. */
  missing: z.array(z.string()).optional(),
  /** So do the numbers from one end to the other. Null is an open end. */
  missingRange: z.tuple([z.number().nullable(), z.number().nullable()]).optional(),
  /** Its measure is ordinal. */
  isOrdinal: z.boolean().optional(),
  /** The file's cases are weighted by it. */
  isWeight: z.boolean().optional(),
});

export type Declared = z.infer<typeof declaredSchema>;
