/** Each column's kind and conventions, from its own cells first and its neighbours' second. */

import type { Cells } from '../../table/cells';
import type { DateOrder } from '../../table/dates';
import type { DecimalMark } from '../../table/numbers';
import { forms } from '../../table/plain-decimal';
import type { Separator } from '../../table/read-options';
import type { Guess } from '../../table/sheet';
import { cellsWithoutUnit, unitOf } from '../../table/units';
import { FEW, guessKind } from './kind';
import { profileOf, type Profile } from './profile';

/** The choice with the most proof; undefined if none has any, or two tie. */
function likeliest<Choice extends string>(proofs: Record<Choice, number>[]): Choice | undefined {
  const sums = new Map<Choice, number>();
  for (const proof of proofs) {
    for (const choice in proof) sums.set(choice, (sums.get(choice) ?? 0) + proof[choice]);
  }
  const [best, second] = [...sums].sort((a, b) => b[1] - a[1]);
  return best && best[1] > second[1] ? best[0] : undefined;
}

export function guessColumns(
  columns: readonly { header: string; cells: Cells }[],
  separator: Separator | null,
  givenMark: DecimalMark | undefined,
): { guesses: Guess[]; decimalMark: DecimalMark } {
  const judged = columns.map(({ header, cells }) => {
    const asTyped = profileOf(cells);
    const unit = unitOf(cells);
    const profile = unit ? profileOf(cellsWithoutUnit(cells, unit)) : asTyped;
    // A few amounts, such as 1 year, 2 years and 5 years, are the steps of a scale.
    const isMeasured = unit !== undefined && profile.texts > FEW && profile.numbers >= 0.9 * profile.filled;
    return {
      cells,
      profile,
      unit,
      kind: isMeasured ? 'number' : guessKind({ header, cells, profile: asTyped }),
    };
  });
  const profilesOf = (kind: string) =>
    judged.filter((column) => column.kind === kind).map(({ profile }) => profile);
  const [numbers, dates] = [profilesOf('number'), profilesOf('date')];
  const fileMark = givenMark ?? likeliest(numbers.map(({ markProof }) => markProof));
  const fileOrder = likeliest(dates.map(({ orderProof }) => orderProof));
  const fileMarkers = new Set([...numbers, ...dates].flatMap(({ markers }) => [...markers]));
  const usesSemicolons = separator?.trim() === ';';

  const guesses = judged.map(({ cells, profile, unit, kind }): Guess => {
    const mark = givenMark ?? likeliest([profile.markProof]) ?? fileMark;
    const order =
      likeliest([profile.orderProof]) ?? (profile.dotted > profile.dates / 2 ? 'day-first' : fileOrder);
    return {
      kind,
      decimalMark: mark ?? usualMark(profile, cells, usesSemicolons),
      markIsSure: mark !== undefined,
      ...(unit && { unit }),
      dateOrder: order ?? usualOrder(profile),
      orderIsSure: order !== undefined,
      gapMarkers: [...fileMarkers],
    };
  });
  const votes = guesses.flatMap(({ kind, decimalMark }, at) => {
    const { markProof, unclear } = judged[at].profile;
    const hasMarks = markProof['.'] + markProof[','] + unclear['.'] + unclear[','] > 0;
    return kind === 'number' && hasMarks ? { '.': 0, ',': 0, [decimalMark]: 1 } : [];
  });
  return { guesses, decimalMark: givenMark ?? likeliest<DecimalMark>(votes) ?? '.' };
}

/**
 * For numbers such as 1,234 that either mark explains. Semicolons go with decimal commas, but beside bare whole
 * numbers (950 and 1.200) the sign more likely groups thousands.
 */
function usualMark({ unclear }: Profile, { formCounts }: Cells, usesSemicolons: boolean): DecimalMark {
  if (!usesSemicolons) return '.';
  const hasWholes = formCounts[forms.whole] > 0;
  if (unclear['.'] > unclear[',']) return hasWholes ? ',' : '.';
  return unclear[','] > 0 ? ',' : '.';
}

/** Most of the world puts the day first; AM and PM point to the United States. */
const usualOrder = ({ twelveHour }: Profile): DateOrder => (twelveHour > 0 ? 'month-first' : 'day-first');
