/** Which value the others are set against: the reference category, or a term's baseline. */
import type { Note } from '../note';
import type { Convention } from '../project/schemas/table-choices';
import { quoted } from '../words/format';

interface Levels {
  name: string;
  /** The name within a sentence. */
  phrase: string;
  levels: readonly (string | null)[];
  totals: readonly number[];
}

/** The position among `totals` that a convention picks. Of equally common values it takes the first. */
function conventional(convention: Convention, totals: readonly number[]): number {
  if (convention === 'first') return 0;
  if (convention === 'last') return totals.length - 1;
  return totals.reduce((best, total, at) => (total > totals[best] ? at : best), 0);
}

/** The wanted level, or else the convention's. */
export function chooseBaseline(
  { name, phrase, levels, totals }: Levels,
  wanted: string | null | undefined,
  convention: Convention,
): { baseline: number; note?: Note } {
  if (typeof wanted !== 'string') return { baseline: conventional(convention, totals) };
  if (levels.includes(wanted)) return { baseline: levels.indexOf(wanted) };
  const baseline = conventional(convention, totals);
  const message = `No row in the table has ${quoted(wanted)} in ${phrase}, so the lines are set against ${quoted(levels[baseline] ?? name)}.`;
  return { baseline, note: { code: 'choice-absent', message, column: name } };
}
