/** What a column writes around its numbers, from the cells that show it. */

import { sum } from '../../sum';
import type { Cells } from '../../table/cells';
import { type ClockUnit, parseDuration } from '../../table/durations';
import { isGap } from '../../table/gaps';
import {
  dashOf,
  type Notation,
  sideLetter,
  splitSide,
  thousandsIn,
  withoutLimit,
} from '../../table/notation';
import { parseNumber } from '../../table/numbers';
import { conversionFactor, isSameUnit, knownUnit, splitUnit, unitInHeader } from '../../table/units';
import { nearestFactor } from '../../table/sizes';
import { countsOfValues, sampledNumbers, sampledRows } from './sample';

/** The filled cells of some rows: those that are bare numbers, and the others. */
interface FilledCells {
  bare: number[];
  written: string[];
}

const SAMPLED_ROWS = 1000;

/** For comparing sizes, before the column's decimal mark is known. */
function roughValue(text: string): number {
  const byPoint = parseNumber(text, '.');
  return Number.isNaN(byPoint) ? parseNumber(text, ',') : byPoint;
}

function filledCellsOf(cells: Cells): FilledCells {
  const { numbers, codes, texts } = cells;
  const sample: FilledCells = { bare: [], written: [] };
  for (const row of sampledRows(codes.length, SAMPLED_ROWS)) {
    if (numbers && !Number.isNaN(numbers[row])) sample.bare.push(numbers[row]);
    else if (isGap(texts[codes[row]])) continue;
    else if (/^\s*-?\d[\d.,]*\s*$/.test(texts[codes[row]])) sample.bare.push(roughValue(texts[codes[row]]));
    else sample.written.push(texts[codes[row]]);
  }
  return sample;
}

export function guessNotation(header: string, cells: Cells): Notation {
  if (sum(cells.textCounts) === cells.textCounts[0]) return {};
  const { bare, written: asTyped } = filledCellsOf(cells);
  const withFigures = asTyped.filter((text) => text.length <= 48 && /^\D{0,16}\d/.test(text));
  if (bare.length + withFigures.length < asTyped.length / 4) return {};

  const sample = { bare, written: asTyped.map(withoutLimit) };
  const negativeSide = negativeSideOf(sample);
  const areLimits = asTyped.every((text, at) => text !== sample.written[at]);
  const kIsThousand = countsInThousands(sample);
  const soleUnit = negativeSide || kIsThousand ? undefined : unitOf(header, sample, areLimits);
  const clockUnit = soleUnit || negativeSide ? undefined : clockUnitOf(sample);
  const sharedUnit = clockUnit || negativeSide ? undefined : unitOfSeveral(sample);
  const unit = soleUnit ?? sharedUnit;
  // A limit may be one cell in a million, so every text is looked at, but only in a column of amounts.
  const holdsAmounts =
    bare.length > 0 ||
    kIsThousand ||
    (negativeSide ?? unit ?? clockUnit) !== undefined ||
    sample.written.some((text) => !Number.isNaN(roughValue(text))) ||
    asTyped.length === 0;
  if (!holdsAmounts) return {};
  return {
    ...(unit && { unit }),
    ...(sharedUnit && { convertsUnits: true }),
    ...(kIsThousand && { kIsThousand }),
    ...(negativeSide && { negativeSide }),
    ...(clockUnit && { clockUnit }),
    ...(cells.texts.some((text) => withoutLimit(text) !== text) && { hasLimits: true }),
    ...(dashIsZero(cells, sample) && { dashIsZero: true }),
    ...(bareIsPercent(sample) && { bareIsPercent: true }),
  };
}

/** Debits are negative, as on a bank statement. On a card's, only credits are marked, and they are the negative ones. */
function negativeSideOf({ bare, written }: FilledCells): Notation['negativeSide'] {
  const sides = written.flatMap((text) => {
    const entry = splitSide(text);
    return entry && !Number.isNaN(roughValue(entry.amount)) ? entry.side : [];
  });
  if (sides.length === 0) return undefined;
  if (new Set(sides).size === 1 && written.some((text) => sideLetter.test(text))) return undefined;
  const hasUnmarked = bare.length > 0 || written.some((text) => !Number.isNaN(roughValue(text)));
  return hasUnmarked && !sides.includes('debit') ? 'credit' : 'debit';
}

/** Bare numbers beside 30k must be nearer 30,000 than 30. */
function countsInThousands({ bare, written }: FilledCells): boolean {
  const thousands = written.map((text) => roughValue(thousandsIn(text) ?? '')).filter(Number.isFinite);
  return thousands.length > 0 && (bare.length === 0 || nearestFactor(thousands, bare, [1, 1000]) === 1000);
}

function measurementsOf({ written }: FilledCells) {
  // "12 EUR" is a number as it stands.
  const measured = written.flatMap((text) => (Number.isNaN(roughValue(text)) && splitUnit(text)) || []);
  const [commonest] = [...countsOfValues(measured.map(({ unit }) => unit))].sort((a, b) => b[1] - a[1]);
  return { measured, unit: commonest?.[0] as string | undefined };
}

/** The commonest unit, where nearly every cell names it or one that converts to it. */
function unitOfSeveral(cells: FilledCells): string | undefined {
  const { measured, unit } = measurementsOf(cells);
  if (unit === undefined) return undefined;
  const factors = measured.flatMap((cell) => conversionFactor(cell.unit, unit) ?? []);
  const areNearlyAll = factors.length >= 0.9 * (cells.bare.length + cells.written.length);
  return areNearlyAll && factors.some((factor) => factor !== 1) ? unit : undefined;
}

/** The one unit that the cells are written with. Bare numbers beside it must be of the same size, or they are in another. */
function unitOf(header: string, cells: FilledCells, areLimits: boolean): string | undefined {
  const { bare, written } = cells;
  const { measured, unit } = measurementsOf(cells);
  if (unit === undefined) return undefined;
  const amounts = measured
    .filter((cell) => isSameUnit(cell.unit, unit))
    .map(({ amount }) => roughValue(amount));
  const filled = bare.length + written.length;
  if (amounts.length >= 0.9 * filled) return unit;
  if (amounts.length + bare.length < 0.9 * filled) return undefined;
  if (unitInHeader(header) === unit) return unit;
  // A few cells may have a word because it is not the column's unit: "6 months" among ages, or "2 million".
  const mayBeException = !knownUnit(unit) || ['months', 'weeks', 'days', 'h', 'min', 's'].includes(unit);
  if (mayBeException && amounts.length < filled / 4) return undefined;
  return areOfOneSize(amounts, bare) || (areLimits && lieAtEnds(amounts, bare)) ? unit : undefined;
}

/** As "85 years or older" does beside ages up to 84. */
function lieAtEnds(limits: number[], bare: number[]): boolean {
  const [min, max] = [Math.min(...bare), Math.max(...bare)];
  const near = (max - min) / 10;
  return limits.every((limit) => Math.abs(limit - max) <= near || (limit <= min && min - limit <= near));
}

/** By Mann and Whitney's share of pairs in which the first is larger. It may stray further from a half for a few cells. */
function areOfOneSize(some: number[], others: number[]): boolean {
  let larger = 0;
  for (const one of some) for (const other of others) larger += one > other ? 1 : one === other ? 0.5 : 0;
  const share = larger / (some.length * others.length);
  return Math.abs(share - 0.5) < 0.2 + 0.3 / Math.sqrt(Math.min(some.length, others.length));
}

/** Hours where no cell has seconds, since a spreadsheet program turns 9:30 into 09:30:00 and back. */
function clockUnitOf({ bare, written }: FilledCells): ClockUnit | undefined {
  const times = written.filter((text) => !Number.isNaN(parseDuration(text, 'hours')));
  if (times.length === 0 || times.length < 0.8 * (bare.length + written.length)) return undefined;
  if (times.some((text) => /:.*[ap]\.?m/i.test(text))) return 'hours';
  return times.every((text) => /^\s*-?\d+:\d\d(?::00)?\s*$/.test(text)) ? 'hours' : 'minutes';
}

/** A bare dash usually marks a gap. Accounting formats pad it on both sides, and never show a 0 beside it. */
function dashIsZero(cells: Cells, { written }: FilledCells): boolean {
  const dashes = cells.texts.filter(dashOf);
  if (dashes.some((text) => dashOf(text) === 'with-currency')) return true;
  if (!dashes.some((text) => /^\s+\S+\s{2,}$/.test(text))) return false;
  return !sampledNumbers(cells).includes(0) && !written.some((text) => roughValue(text) === 0);
}

/** 7 among 5% and 9% is 7%, but 0.07 is not 0.07%. */
function bareIsPercent({ bare, written }: FilledCells): boolean {
  const shares = written.filter((text) => text.includes('%')).map(roughValue);
  if (shares.length === 0) return false;
  return nearestFactor(bare, shares, [1, 0.01]) === 0.01;
}
