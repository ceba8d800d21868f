/** What an SPSS or Stata file says of a column. */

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

/** Takes a code as a number or as its text. */
export function missingTest({ missing, missingRange }: Declared): (code: number | string) => boolean {
  const codes = new Set<number | string>(missing?.flatMap((code) => [code, Number(code)]));
  codes.delete(NaN);
  const [from, to] = missingRange ? [missingRange[0] ?? -Infinity, missingRange[1] ?? Infinity] : [NaN, NaN];
  return (code) => codes.has(code) || (Number(code) >= from && Number(code) <= to);
}
