/** Which value the others are set against: the reference category, or a term's baseline. */
import type { Note } from '../note';
import type { StudyPlan } from '../project/schemas/study-plan';
import type { Convention, TableChoices } from '../project/schemas/table-choices';
import { inNaturalOrder } from '../table/natural-order';
import { quoted } from '../words/format';

/** The terms that a person has named, and what they are set against. */
export interface NamedModel extends Pick<StudyPlan, 'blocks' | 'interactions' | 'curves' | 'ordered'> {
  choices: TableChoices;
  /** The columns whose first and last values are those of the alphabet, whatever order they are shown in. */
  sortedByLetter: string[];
}

interface Levels {
  name: string;
  /** The name within a sentence. */
  phrase: string;
  levels: readonly (string | null)[];
  totals: readonly number[];
  byLetter: boolean;
}

/** The position that a convention picks. Of equally common values it takes the first. */
function conventional({ levels, totals, byLetter }: Levels, convention: Convention): number {
  if (convention === 'commonest')
    return totals.reduce((best, total, at) => (total > totals[best] ? at : best), 0);
  const order = byLetter ? inNaturalOrder(levels.map(String)) : levels;
  return levels.indexOf(order[convention === 'first' ? 0 : order.length - 1]);
}

/** The wanted level, or else the convention's. */
export function chooseBaseline(
  column: Levels,
  wanted: string | null | undefined,
  convention: Convention,
): { baseline: number; note?: Note } {
  const { name, phrase, levels } = column;
  if (typeof wanted !== 'string') return { baseline: conventional(column, convention) };
  if (levels.includes(wanted)) return { baseline: levels.indexOf(wanted) };
  const baseline = conventional(column, convention);
  const message = `No row in the table has ${quoted(wanted)} in ${phrase}, so the lines are set against ${quoted(levels[baseline] ?? name)}.`;
  return { baseline, note: { code: 'choice-absent', message, column: name } };
}

/** SPSS sets several categories against the last, but of two it models the higher. */
export function chooseReference(categories: Levels, { reference, convention }: TableChoices) {
  const isBinaryInSpss = convention === 'last' && categories.levels.length === 2;
  return chooseBaseline(categories, reference, isBinaryInSpss ? 'first' : convention);
}
