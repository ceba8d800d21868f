/** What a person should know about cells of a number or date column that are not read at face value. */

import { figure, listed, plural, quoted } from '../words/format';
import { cellText } from './cells';
import type { ColumnNote } from './column-note';
import { parseAmount, scaled, splitSide, withoutLimit } from './notation';
import { partAt, type SheetPart, type Source } from './source';
import { inOtherUnit } from './units';

const MOST_NAMED = 3;
const MOST_LIMITS = 20;

export function unfitNotes(source: Source, kind: 'number' | 'date', rows: number[]): ColumnNote[] {
  if (rows.length === 0) return [];
  const cells = rows.slice(0, MOST_NAMED).map((row) => {
    const part = partAt(source, row);
    const text = source.corrections.get(row) ?? (part ? cellText(part.cells, row - part.start) : '');
    const file = part && source.hasSeveralSheets ? ` in ${part.sheet.fileName}` : '';
    return { text: quoted(text), row: part && `${part.sheet.rowNumbers[row - part.start]}${file}` };
  });
  const column = quoted(source.name);
  const unit = kind === 'number' && source.guess?.unit ? ` in ${source.guess.unit}` : '';
  const examples = listed(cells.map(({ text, row }) => (row ? `${text} in row ${row}` : text)));
  const message =
    rows.length === 1
      ? `${cells[0].row ? `Row ${cells[0].row}` : 'A cell'} of ${column} says ${cells[0].text}, which is not a ${kind}${unit}. It counts as blank.`
      : `${plural(rows.length, 'cell')} of ${column} are not ${kind}s${unit} and count as blank${rows.length > MOST_NAMED ? ', such as' : ':'} ${examples}.`;
  return [{ code: `not-a-${kind}`, message, column: source.name, row: rows[0] }];
}

export function notationNotes(source: Source): ColumnNote[] {
  const firstOf = (noteOf: (source: Source, part: SheetPart) => ColumnNote | undefined) =>
    source.parts.flatMap((part) => noteOf(source, part) ?? []).slice(0, 1);
  const notes = [missingCodeNote, limitNote, unitsNote, ledgerNote, clockNote, scaleNote].flatMap(firstOf);
  return notes.map((note) => ({ ...note, column: source.name }));
}

const valueOf = (text: string, { guess }: SheetPart): number =>
  scaled(parseAmount(text, guess.decimalMark, guess), guess.scale ?? 1);

const countsAs = (text: string, part: SheetPart): string =>
  `${quoted(text.trim())} counts as ${figure(valueOf(text, part), 4)}`;

function missingCodeNote({ name, rule }: Source, { cells, guess }: SheetPart): ColumnNote | undefined {
  const codes = guess.missingCodes?.filter((code) => cells.numbers?.includes(code)) ?? [];
  if (codes.length === 0) return;
  const named = listed(codes.map(String), MOST_NAMED, 'or');
  if (rule.keepMissingCodes)
    return {
      code: 'missing-code-kept',
      message: `In ${quoted(name)}, ${named} counts as a number, as you asked.`,
      fixes: [{ label: 'Count as blank', rule: { keepMissingCodes: false } }],
    };
  return {
    code: 'missing-code',
    message: `In ${quoted(name)}, ${named} lies far from the other numbers and looks like a code for “no answer”. It counts as blank.`,
    fixes: [{ label: 'Keep as a number', rule: { keepMissingCodes: true } }],
  };
}

function limitNote({ name, rule }: Source, part: SheetPart): ColumnNote | undefined {
  if (!part.guess.hasLimits) return;
  const blankCodes = rule.blankCodes ?? [];
  const limits = part.cells.texts.filter(
    (text) => withoutLimit(text) !== text && !blankCodes.includes(text) && !Number.isNaN(valueOf(text, part)),
  );
  if (limits.length === 0) return;
  const examples = listed(limits.slice(0, MOST_NAMED).map((text) => countsAs(text, part)));
  const fixes = [{ label: 'Count as blank', rule: { blankCodes: [...blankCodes, ...limits] } }];
  return {
    code: 'limits',
    message: `In ${quoted(name)}, a limit stands for its number: ${examples}.`,
    ...(limits.length <= MOST_LIMITS && { fixes }),
  };
}

function unitsNote({ name }: Source, part: SheetPart): ColumnNote | undefined {
  const { convertsUnits, unit, scale = 1 } = part.guess;
  const example = convertsUnits && unit && part.cells.texts.find((text) => inOtherUnit(text, unit));
  if (!example || scale !== 1) return;
  return {
    code: 'units-converted',
    message: `${quoted(name)} mixes units, so ${countsAs(example, part)} ${unit}.`,
  };
}

function ledgerNote({ name }: Source, part: SheetPart): ColumnNote | undefined {
  const { negativeSide } = part.guess;
  const example = negativeSide && part.cells.texts.find((text) => splitSide(text)?.side === negativeSide);
  if (!example) return;
  const message = `In ${quoted(name)}, ${negativeSide}s are negative: ${countsAs(example, part)}.`;
  return { code: 'debits-and-credits', message };
}

function clockNote({ name }: Source, part: SheetPart): ColumnNote | undefined {
  const example = part.guess.clockUnit && part.cells.texts.find((text) => valueOf(text, part) > 0);
  if (!example) return;
  const namesNoUnit = /^\s*\d+:[\d.,]+\s*$/.test(example) || (part.guess.scale ?? 1) !== 1;
  const unit = namesNoUnit ? '' : ` ${part.guess.clockUnit}`;
  return { code: 'durations', message: `In ${quoted(name)}, ${countsAs(example, part)}${unit}.` };
}

/** Bare numbers that are percents, and a later file that is on another scale than the project. */
function scaleNote({ name, guess: first }: Source, part: SheetPart): ColumnNote | undefined {
  const { cells, guess, sheet } = part;
  const bareRow = cells.numbers?.findIndex((value) => Math.abs(value) > 0) ?? -1;
  const bare = bareRow < 0 ? undefined : cellText(cells, bareRow);
  if ((guess.scale ?? 1) === 1 && guess.unit === first?.unit) {
    if (!guess.bareIsPercent || bare === undefined) return;
    const message = `In ${quoted(name)}, a bare number is a percent like the others: ${quoted(bare)} counts as ${bare.trim()}%.`;
    return { code: 'bare-percents', message };
  }
  const example = cells.texts.find((text) => Math.abs(valueOf(text, part)) > 0) ?? bare;
  if (example === undefined) return;
  const message = `${quoted(sheet.fileName)} writes ${quoted(name)} differently from the project, so ${countsAs(example, part)}.`;
  return { code: 'rescaled', message };
}
