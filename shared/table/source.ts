/** A project's column is the columns of that name in its sheets, end to end. */

import type { Cells } from './cells';
import type { ColumnRule } from './rule';
import { columnNamed, type Guess, type Sheet } from './sheet';

/** One sheet's stretch of the column. */
export interface SheetPart {
  sheet: Sheet;
  cells: Cells;
  /** With the decimal mark and date order that hold after the rule and the first sheet have had their say. */
  guess: Guess;
  /** The project row of the sheet's first row. */
  start: number;
}

export interface Source {
  name: string;
  rule: ColumnRule;
  rows: number;
  /** Sheets without the column have none. */
  parts: SheetPart[];
  /** The guess of the project's first sheet with the column. */
  guess: Guess | undefined;
  corrections: ReadonlyMap<number, string>;
  hasSeveralSheets: boolean;
}

/** `projectGuess` is given where the sheets are not the project's own. */
export function sourceOf(
  name: string,
  sheets: readonly Sheet[],
  rule: ColumnRule,
  corrections: ReadonlyMap<number, string> = new Map(),
  projectGuess?: Guess,
): Source {
  const parts: SheetPart[] = [];
  let rows = 0;
  let first = projectGuess;
  for (const sheet of sheets) {
    const column = rule.added ? undefined : columnNamed(sheet, name);
    if (column) {
      parts.push({ sheet, cells: column.cells, guess: settled(column.guess, rule, first), start: rows });
      first ??= column.guess;
    }
    rows += sheet.rowNumbers.length;
  }
  return { name, rule, rows, parts, guess: first, corrections, hasSeveralSheets: sheets.length > 1 };
}

/** The rule was made for the first sheet. A later one may come from another locale, so its own evidence wins. */
function settled(own: Guess, rule: ColumnRule, first: Guess | undefined): Guess {
  const guess = first ? laterGuess(own, first) : { ...own };
  if (!first || !own.markIsSure) {
    guess.decimalMark = rule.decimalMark ?? (first ?? own).decimalMark;
    guess.markIsSure = rule.decimalMark !== undefined || (first ?? own).markIsSure;
  }
  if (!first || !own.orderIsSure) {
    guess.dateOrder = rule.dateOrder ?? (first ?? own).dateOrder;
    guess.orderIsSure = rule.dateOrder !== undefined || (first ?? own).orderIsSure;
  }
  return guess;
}

/** A later file may be too short to show how the column is written. */
function laterGuess(own: Guess, first: Guess): Guess {
  return {
    ...own,
    // Another unit must not pass for the same, unless a scale says how it compares.
    unit: own.scale === undefined ? first.unit : own.unit,
    convertsUnits: own.convertsUnits ?? first.convertsUnits,
    kIsThousand: own.kIsThousand ?? first.kIsThousand,
    hasLimits: own.hasLimits ?? first.hasLimits,
    dashIsZero: own.dashIsZero ?? first.dashIsZero,
    negativeSide: first.negativeSide ?? own.negativeSide,
    clockUnit: own.clockUnit ?? first.clockUnit,
    lastYear: first.lastYear ?? own.lastYear,
    holdsLabels: own.holdsLabels ?? (!own.declared && first.holdsLabels),
  };
}

/** The stretch that a project row lies in. */
export const partAt = ({ parts }: Source, row: number): SheetPart | undefined =>
  parts.find(({ start, cells }) => row >= start && row < start + cells.codes.length);
