/** Each column's kind and conventions, from its own cells first and its neighbours' second. */

import type { Cells } from '../../table/cells';
import type { DateOrder } from '../../table/dates';
import type { Notation } from '../../table/notation';
import type { DecimalMark } from '../../table/numbers';
import { forms } from '../../table/plain-decimal';
import type { Separator } from '../../table/read-options';
import type { Guess } from '../../table/sheet';
import { holdsDecimalCodes } from './codes';
import { lastYearOf, monthlyOrder } from './dates';
import { guessKind, holdsDates, holdsNumbers } from './kind';
import { casedKeysIn } from './letter-case';
import { gapMarkersIn } from './markers';
import { missingCodesAmong } from './missing-codes';
import { guessNotation } from './notation';
import { picksSeparator } from './picks';
import { distinctNumbers, type Evidence, MOST_SCALE_STEPS, profileOf, type Profile } from './profile';
import { sampledNumbers } from './sample';
import { holdsScale } from './scale';

/** What a column's own cells say. */
interface Judged extends Evidence {
  kind: Guess['kind'];
  notation: Notation;
  keepsDecimals?: true;
}

/** What the file's number and date columns say together. */
interface FileConventions {
  givenMark: DecimalMark | undefined;
  mark: DecimalMark | undefined;
  order: DateOrder | undefined;
  /** The most rows that any of them has of each marker for a gap. */
  markers: Map<string, number>;
  usesSemicolons: boolean;
}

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
  const judged = columns.map(({ header, cells }, at) => judge(header, cells, at === 0));
  const file = conventionsOf(judged, separator, givenMark);
  const allCells = columns.map(({ cells }) => cells);
  const guesses = judged.map((column): Guess => {
    const { header, cells, notation, keepsDecimals } = column;
    const separator = column.kind === 'number' || column.kind === 'date' ? undefined : picksSeparator(cells);
    const kind = separator ? 'category' : column.kind;
    const missingCodes = kind === 'number' ? missingCodesAmong(sampledNumbers(cells), header) : [];
    const casedKeys = kind === 'category' ? casedKeysIn(cells, allCells) : [];
    return {
      kind,
      ...notation,
      ...markOf(column, file),
      ...dateReadingOf(column, file),
      gapMarkers: gapMarkersIn(cells, file.markers),
      ...(missingCodes.length > 0 && !notation.bareIsPercent && { missingCodes }),
      ...(keepsDecimals && { keepsDecimals }),
      ...(separator && { separator }),
      ...(casedKeys.length > 0 && { casedKeys }),
      ...(kind === 'category' && !keepsDecimals && holdsScale(cells) && { isScale: true }),
    };
  });
  const votes = guesses.flatMap(({ kind, decimalMark }, at) => {
    const { markProof, unclear } = judged[at].profile;
    const hasMarks = markProof['.'] + markProof[','] + unclear['.'] + unclear[','] > 0;
    return kind === 'number' && hasMarks ? { '.': 0, ',': 0, [decimalMark]: 1 } : [];
  });
  return { guesses, decimalMark: givenMark ?? likeliest<DecimalMark>(votes) ?? '.' };
}

function judge(header: string, cells: Cells, isFirst: boolean): Judged {
  const asTyped = { header, cells, isFirst, profile: profileOf(cells) };
  if (holdsDates(asTyped)) return { ...asTyped, kind: 'date', notation: {} };
  if (holdsDecimalCodes(asTyped)) return { ...asTyped, kind: 'category', notation: {}, keepsDecimals: true };
  const notation = guessNotation(header, cells);
  if (Object.keys(notation).length === 0) return { ...asTyped, kind: guessKind(asTyped), notation };

  const asAmounts = { ...asTyped, profile: profileOf(cells, notation) };
  // A few amounts, such as 1 year, 2 years and "5+ years", are the steps of a scale. Money never is.
  const distinct = asAmounts.profile.texts + distinctNumbers(cells, MOST_SCALE_STEPS + 1);
  const isScale =
    distinct <= MOST_SCALE_STEPS && asAmounts.profile.filled >= 1.5 * distinct && !notation.negativeSide;
  const hasMoreNumbers = asAmounts.profile.numbers > asTyped.profile.numbers;
  const isNumber = hasMoreNumbers && !isScale && holdsNumbers(asAmounts);
  return { ...asAmounts, kind: isNumber ? 'number' : guessKind(asTyped), notation };
}

function conventionsOf(
  columns: readonly Judged[],
  separator: Separator | null,
  givenMark: DecimalMark | undefined,
): FileConventions {
  const profilesOf = (kind: Guess['kind']) =>
    columns.filter((column) => column.kind === kind).map(({ profile }) => profile);
  const [numbers, dates] = [profilesOf('number'), profilesOf('date')];
  const markers = new Map<string, number>();
  for (const profile of [...numbers, ...dates])
    for (const [marker, rows] of profile.markers)
      markers.set(marker, Math.max(rows, markers.get(marker) ?? 0));
  return {
    givenMark,
    mark: likeliest(numbers.map(({ markProof }) => markProof)),
    order: likeliest(dates.map(({ orderProof }) => orderProof)),
    markers,
    usesSemicolons: separator?.trim() === ';',
  };
}

function markOf(
  { cells, profile }: Judged,
  file: FileConventions,
): Pick<Guess, 'decimalMark' | 'markIsSure'> {
  const mark = file.givenMark ?? likeliest([profile.markProof]) ?? file.mark;
  return {
    decimalMark: mark ?? usualMark(profile, cells, file.usesSemicolons),
    markIsSure: mark !== undefined,
  };
}

function dateReadingOf(
  { header, cells, profile, kind }: Judged,
  file: FileConventions,
): Pick<Guess, 'dateOrder' | 'orderIsSure' | 'lastYear'> {
  const proven =
    likeliest([profile.orderProof]) ?? (profile.dotted > profile.dates / 2 ? 'day-first' : file.order);
  const monthly = kind === 'date' && !proven ? monthlyOrder(header, cells) : undefined;
  const dateOrder = proven ?? monthly?.order ?? usualOrder(profile);
  const orderIsSure = proven !== undefined || monthly?.isSure === true;
  const lastYear = profile.dates > 0 ? lastYearOf(header, cells, dateOrder) : undefined;
  return { dateOrder, orderIsSure, ...(lastYear && { lastYear }) };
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
