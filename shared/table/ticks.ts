/** One yes/no column for each category, read as one cell that joins the ticked ones. */
import * as z from 'zod';
import { BLANK, type CategoryColumn } from './column';
import { gapMarker } from './gaps';
import { joinPicks, NONE_OF_THESE } from './picks';
import { spellingKey } from './spellings';

export const ticksSchema = z.object({
  /** [column, its category] */
  columns: z.array(z.tuple([z.string(), z.string()])).min(1),
  /** Whether a row that says no throughout is "None of these", or not labelled yet. A blank one is never labelled. */
  allNoIsNone: z.boolean(),
});

export type Ticks = z.infer<typeof ticksSchema>;

const YES = /^(?:1|x|✓|✔|y|yes|true|checked|selected|ja|wahr|oui|vrai|s[iíì]|sim|tak|да|是|はい)$/;
const NO = /^(?:0|n|no|false|unchecked|not selected|nein|nee|nej|falsch|non|faux|não|nie|нет|否|いいえ)$/;

/** Survey tools also tick a column by repeating its answer, which its name then holds. */
export function tickOf(column: string, value: string): 'yes' | 'no' | 'blank' | 'other' {
  const key = spellingKey(value);
  if (YES.test(key)) return 'yes';
  if (NO.test(key)) return 'no';
  if (gapMarker(value) !== undefined) return 'blank';
  return key.length > 2 && spellingKey(column).includes(key) ? 'yes' : 'other';
}

/** Each row's cell. A value that is neither yes nor no comes through as a pick of its own, so that it is seen. */
export function joinTicks(
  columns: readonly { column: CategoryColumn; category: string }[],
  separator: string,
  allNoIsNone: boolean,
): string[] {
  const picksOfLevels = columns.map(({ column, category }) =>
    column.levels.map((value) => {
      const picks = { yes: category, no: allNoIsNone ? NONE_OF_THESE : '', blank: '' };
      const tick = tickOf(column.name, value);
      return tick === 'other' ? `${category}: ${value}` : picks[tick];
    }),
  );
  const cells = new Map<string, string>();
  return Array.from(columns[0].column.codes, (_, row) => {
    const codes = columns.map(({ column }) => column.codes[row]);
    const key = codes.join();
    const picks = () => codes.map((code, at) => (code === BLANK ? '' : picksOfLevels[at][code]));
    const cell = cells.get(key) ?? joinPicks(picks(), separator);
    cells.set(key, cell);
    return cell;
  });
}
