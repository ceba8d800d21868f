import { Problem } from '../../problem';
import { codingOf } from '../../table/coding';
import { type CategoryColumn, isBlank } from '../../table/column';
import { gapMarker, isGap } from '../../table/gaps';
import { categoriesOf, cellOf, splitPicks } from '../../table/picks';
import { spellingKey } from '../../table/spellings';
import { blankValues, correctedValue } from '../../table/type-values';
import { correctionWriter } from '../../table/typed-numbers';
import { plural, quoted } from '../../words/format';
import { applyChanges, type Change, type Edit, setCells, setEntries } from '../change';
import { Table } from '../table';

/** A row and what was typed or pasted for it. */
export type CellEntry = readonly [row: number, text: string];

const levelsByKey = new WeakMap<readonly string[], Map<string, string | null>>();

/** Null for a key that several levels share. Remembered, since a paste asks for every cell. */
function bySpellingKey(levels: readonly string[]): Map<string, string | null> {
  let byKey = levelsByKey.get(levels);
  if (byKey) return byKey;
  byKey = new Map();
  for (const level of levels) {
    const key = spellingKey(level);
    byKey.set(key, byKey.has(key) ? null : level);
  }
  levelsByKey.set(levels, byKey);
  return byKey;
}

/** "Pilot " is the known "pilot", unless it could be either of two categories. */
export function knownSpelling(levels: readonly string[], typed: string): string {
  const text = typed.trim();
  return bySpellingKey(levels).get(spellingKey(text)) ?? text;
}

/** What people write between categories, whichever sign the column has. */
const USUAL_SIGNS = [';', ',', '|', '/', '+', '&', '\n'];

/** The categories that a text names, in their known spellings. Known ones may stand apart by any usual sign. */
export function typedCategories(column: CategoryColumn, typed: string): string[] {
  const names = categoriesOf(column);
  if (!column.picks) return [knownSpelling(names, typed)].filter(Boolean);
  const isKnown = (text: string) => bySpellingKey(names).has(spellingKey(text));
  return splitPicks(typed, column.picks.separator)
    .flatMap((pick) => {
      if (isKnown(pick)) return [pick];
      const lists = USUAL_SIGNS.map((sign) => splitPicks(pick, sign));
      return lists.find((parts) => parts.length > 0 && parts.every(isKnown)) ?? [pick];
    })
    .map((pick) => knownSpelling(names, pick));
}

/** Refuses a name that would be read as two. */
export function requireOneName({ name: column, picks }: CategoryColumn, name: string): void {
  if (!picks || !name.includes(picks.separator)) return;
  throw new Problem(
    'separator-in-name',
    `${quoted(name)} holds ${quoted(picks.separator)}, which stands between a row’s categories in ${quoted(column)}. Choose a name without it.`,
  );
}

/** Corrections are read as they stand, so a text that the column takes for a blank, such as 999, is stored as one. */
export function withBlanksEmpty(table: Table, column: string, entries: readonly CellEntry[]): CellEntry[] {
  const rule = table.rule(column);
  const guess = table.guess(column);
  const codes = new Set(rule.blankCodes?.map(spellingKey));
  const numbers = guess?.kind === 'number' ? blankValues(rule, 'number', guess) : new Set();
  const isCategory = table.kind(column) === 'category';
  const categories = new Set(isCategory ? table.categories(column).levels : []);
  const coding = codingOf(rule, guess && { ...guess, holdsLabels: isCategory });
  const countsAsBlank = (text: string): boolean => {
    if (categories.has(text)) return false;
    if (coding?.isBlank(text)) return true;
    const marker = isCategory ? gapMarker(text) : undefined;
    if (marker !== undefined && (rule.markersAreBlank ?? guess?.gapMarkers.includes(marker))) return true;
    if (numbers.size > 0 && numbers.has(correctedValue(text, 'number', guess))) return true;
    return codes.size > 0 && codes.has(spellingKey(text));
  };
  return entries.map(([row, text]) => [row, countsAsBlank(text) ? '' : text]);
}

/** Refuses a text that a number or date column would take for a blank, unless it says so, as NA does. */
export function requireReadable(table: Table, column: string, cells: readonly CellEntry[]): void {
  const kind = table.kind(column);
  if (kind !== 'number' && kind !== 'date') return;
  const filled = cells.filter(([, text]) => !isGap(text));
  if (filled.length === 0) return;
  const { project } = applyChanges(table.project, [setCells('corrections', column, filled)]);
  const corrected = new Table(project, table).column(column);
  const unreadable = filled.find(([row]) => isBlank(corrected, row));
  if (!unreadable) return;
  const [row, text] = unreadable;
  const unchanged = cells.length === 1 ? `Row ${table.rowNumber(row)} is as it was` : 'No cell was changed';
  throw new Problem(
    'unreadable-correction',
    `${quoted(text.trim())} is not a ${kind} as ${quoted(column)} writes them. ${unchanged}. Write it like the others, or leave it empty.`,
  );
}

/** New categories that differ only in case take the first one's spelling, unless the column tells cases apart. */
export function asCategories(table: Table, column: string, typed: readonly CellEntry[]): CellEntry[] {
  const held = table.categories(column);
  const names = categoriesOf(held);
  const caseCounts = table.rule(column).keepSpellings || bySpellingKey(names).size < names.length;
  const firstSpellings = new Map<string, string>();
  function firstSpelling(name: string): string {
    const key = caseCounts ? name : spellingKey(name);
    const first = firstSpellings.get(key) ?? name;
    firstSpellings.set(key, first);
    return first;
  }
  const texts = [...new Set(typed.map(([, text]) => text))];
  const cells = new Map(
    texts.map((text) => [text, cellOf(held, typedCategories(held, text).map(firstSpelling))]),
  );
  return typed.map(([row, text]) => [row, cells.get(text) ?? text]);
}

export function correctCells(table: Table, column: string, typed: readonly CellEntry[]): Change[] {
  if (table.rule(column).computed)
    throw new Problem(
      'computed-cell',
      `${quoted(column)} is computed, so nothing can be typed into it. Change the cells that it is made from, or its formula.`,
    );
  const asCorrection = correctionWriter(table.source(column));
  const cells =
    table.kind(column) === 'category'
      ? asCategories(table, column, typed)
      : typed.map(([row, text]): CellEntry => [row, asCorrection(row, text.trim())]);
  requireReadable(table, column, cells);
  return [setCells('corrections', column, cells)];
}

export function leaveOut(table: Table, rows: Iterable<number>, out: boolean): Edit {
  const changing = [...rows].filter((row) => row < table.rowCount && table.project.leftOut.has(row) !== out);
  const change = setEntries(
    'leftOut',
    changing.map((row) => [row, out || null]),
  );
  return {
    description: `${out ? 'leave out' : 'bring back'} ${plural(changing.length, 'row')}`,
    changes: changing.length > 0 ? [change] : [],
  };
}
