/** Whether an ID names the same rows in both. Every column here holds the project's rows, and then the file's. */
import { scramble } from '../random/random';
import { sum } from '../sum';
import { type Column, isBlank } from '../table/column';
import { sameCell } from '../table/equal-rows';
import type { SheetRows } from './overlap';
import { countPaired, type Keys, NO_ROW } from './pairs';

const UNIQUE_SHARE = 0.99;
const PAIRS_LOOKED_AT = 2000;
/** A column that two different rows share no more often than this goes far to name a row. */
const NAMING_CHANCE = 0.05;

/** One column as it was read, and then in any other form that a file may hold it in, such as with its corrections. */
export type Versions = readonly [asRead: Column, ...others: Column[]];

export const agree = (versions: Versions, a: number, b: number): boolean =>
  versions.some((column) => sameCell(column, a, b));

const bothFilled = ([column]: Versions, a: number, b: number) => !isBlank(column, a) && !isBlank(column, b);

/** Whether each of the project's files gave nearly every ID to one record only. */
export function isUnique(id: Column, byId: Keys, byContent: Keys, sheets: readonly SheetRows[]): boolean {
  const latest = new Int32Array(byId.ours.length + byId.theirs.length).fill(NO_ROW);
  let [filled, clashes] = [0, 0];
  for (const { start, end } of sheets)
    for (let row = start; row < end; row++) {
      if (isBlank(id, row)) continue;
      const before = latest[byId.ours[row]];
      latest[byId.ours[row]] = row;
      filled++;
      if (before >= start && byContent.ours[before] !== byContent.ours[row]) clashes++;
    }
  return filled > 0 && filled - clashes >= UNIQUE_SHARE * filled;
}

/** 1.23457E+15, as a spreadsheet saves a long number, or one whose digits after the 15th are gone. */
const roundedNumber = /^\d([.,]\d+)?e\+\d+$|^\d{15}0+$/i;

/** Whether most of the file's IDs are rounded numbers that the project does not have. */
export function wasRounded(column: Column, rowCount: number): boolean {
  if (column.kind !== 'id') return false;
  const isRounded = Uint8Array.from(column.levels, (text) => Number(roundedNumber.test(text)));
  for (const code of column.codes.subarray(0, rowCount)) isRounded[code] = 0;
  const theirs = column.codes.subarray(rowCount);
  return 2 * theirs.filter((code) => isRounded[code]).length > theirs.length;
}

/** Of a sample of rows that share an ID: the filled cells of a column, and those that agree. */
interface Agreement {
  versions: Versions;
  cells: number;
  agreeing: number;
  /** How often two different rows of the project agree in it. */
  chance: number;
}

function chanceOfAgreeing([column]: Versions, rowCount: number): number {
  const draw = (seed: number) => (scramble(seed) >>> 0) % rowCount;
  let [cells, agreeing] = [0, 0];
  for (let pair = 1; pair <= PAIRS_LOOKED_AT; pair++) {
    const [a, b] = [draw(2 * pair), draw(2 * pair + 1)];
    if (a === b || !bothFilled([column], a, b)) continue;
    cells++;
    agreeing += Number(sameCell(column, a, b));
  }
  return Math.max(agreeing / (cells || 1), 1 / (rowCount + 1));
}

/** What the other columns say of rows that share an ID. */
export class IdEvidence {
  private readonly agreements: Agreement[];
  /** At least halfway from chance to always. */
  private readonly mostCellsAgree: boolean;

  /** `partners` gives each of the file's rows the project's row of its ID, or NO_ROW. */
  constructor(partners: Int32Array, others: readonly Versions[], rowCount: number) {
    const step = Math.ceil(countPaired(partners) / PAIRS_LOOKED_AT);
    const sample = partners
      .map((_, at) => at)
      .filter((at) => partners[at] !== NO_ROW)
      .filter((_, place) => place % step === 0);
    this.agreements = others.map((versions) => {
      const filled = sample.filter((at) => bothFilled(versions, partners[at], rowCount + at));
      const agreeing = filled.filter((at) => agree(versions, partners[at], rowCount + at)).length;
      return { versions, cells: filled.length, agreeing, chance: chanceOfAgreeing(versions, rowCount) };
    });
    this.mostCellsAgree =
      sum(this.agreements.map(({ cells, agreeing, chance }) => 2 * agreeing - cells * (1 + chance))) >= 0;
  }

  /** False for a number that starts at 1 in every file. A ticket's message vouches for its ID, whatever else changed. */
  get namesSameRows(): boolean {
    const vouches = ({ cells, agreeing, chance }: Agreement) =>
      cells > 0 && chance <= NAMING_CHANCE && 2 * agreeing >= cells;
    return this.mostCellsAgree || this.agreements.some(vouches);
  }

  /**
   * Whether two rows with one ID have more against them than for them, as when two people each numbered on from the
   * same row. As in Fellegi and Sunter's record linkage, a cell weighs −log of its column's chance of agreeing.
   */
  areStrangers(a: number, b: number): boolean {
    let likeness = 0;
    for (const { versions, cells, agreeing, chance } of this.agreements) {
      if (!bothFilled(versions, a, b)) continue;
      const weight = -Math.log(chance);
      // A free text is far rarer than one sheet can show. A column that changes in most rows says little by changing.
      if (agree(versions, a, b)) likeness += versions[0].kind === 'text' ? 2 * weight : weight;
      else likeness -= this.mostCellsAgree && cells > 0 ? (weight * agreeing) / cells : weight;
    }
    return likeness < 0;
  }
}
