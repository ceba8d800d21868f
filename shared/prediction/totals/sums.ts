/** Adds up labels and probabilities, by group and category, a stretch of rows at a time. */
import type { Categories } from '../../fits/recoding';
import type { Ruled } from '../../rules/matches';
import { BLANK, type CategoryColumn } from '../../table/column';
import { USUAL } from '../promise/kinds';
import { placesIn, type Totalled, totalledOf } from './totalled';

/** What is totalled, by row. */
export interface Slices {
  /** From 0, or BLANK for a row that is not counted. Null puts all rows in one group. */
  groups: Int32Array | null;
  /** What a row adds, where that is not 1. A blank adds nothing. */
  amounts: Float64Array | null;
}

export interface Counting extends Slices {
  groupCount: number;
  /** By row: how many times it stands. */
  times: Float64Array | null;
  labels: CategoryColumn | null;
  ruled: Ruled | null;
  /** By row: its kind of promise. */
  kinds: Uint8Array | null;
}

/** With a the size of a row's amount and p its label (0 or 1) or probability. A row counts as often as it stands. */
export interface Sums {
  /** By group: Σ a and Σ a². */
  wholes: Float64Array;
  wholeSquares: Float64Array;
  /** Groups × categories: Σ a·p, Σ a²·p and Σ a²·p². */
  expected: Float64Array;
  squares: Float64Array;
  sureSquares: Float64Array;
}

/** Rows that share a kind, and whose amounts share a sign. Labelled rows have no kind. */
export interface Part extends Sums {
  kind: number | null;
  sign: 1 | -1;
}

export interface Summed extends Totalled {
  groupCount: number;
  parts: Part[];
}

export class Adder {
  readonly summed: Summed;
  private readonly placeOf: number[];
  private readonly byKey: (Part | undefined)[] = [];

  constructor(
    private readonly counting: Counting,
    categories: Categories,
  ) {
    const totalled = totalledOf(counting.labels, categories, counting.ruled);
    const { names } = totalled;
    this.placeOf = categories.names.map((name) => names.indexOf(name));
    this.summed = { ...totalled, groupCount: counting.groupCount, parts: [] };
    const codes = counting.labels?.codes ?? new Int32Array();
    const certain = new Float64Array(names.length).fill(1);
    const places = counting.labels?.levels.map((cell) => placesIn(totalled, cell)) ?? [];
    for (let row = 0; row < codes.length; row++)
      if (codes[row] !== BLANK) this.addRow(row, null, places[codes[row]], certain, 0);
    // A rule's answer is a probability of 1, and is corrected by its held-out errors like any other.
    const { ruled, kinds } = counting;
    const placesOfRule = ruled?.levels.map((cell) => placesIn(totalled, cell)) ?? [];
    ruled?.codes.forEach((rule, row) => {
      if (rule !== BLANK && (codes[row] ?? BLANK) === BLANK)
        this.addRow(row, kinds?.[row] ?? USUAL, placesOfRule[rule], certain, 0);
    });
  }

  /** Whether the row's probabilities are needed. */
  isOpen(row: number): boolean {
    const { labels, ruled, groups } = this.counting;
    return (
      (labels?.codes[row] ?? BLANK) === BLANK &&
      (ruled?.codes[row] ?? BLANK) === BLANK &&
      groups?.[row] !== BLANK
    );
  }

  /** `probabilities` is rows × the model's categories. Rows with a label or a rule are passed over. */
  add(rows: Int32Array, probabilities: Float64Array): void {
    const { placeOf, counting } = this;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      if (this.isOpen(row))
        this.addRow(row, counting.kinds?.[row] ?? USUAL, placeOf, probabilities, at * placeOf.length);
    }
  }

  private addRow(row: number, kind: number | null, places: number[], chances: Float64Array, offset: number) {
    const { groups, amounts, times } = this.counting;
    const group = groups ? groups[row] : 0;
    const amount = amounts ? amounts[row] : 1;
    const size = Math.abs(amount) * (times ? times[row] : 1);
    if (group === BLANK || !(size > 0)) return;
    const { wholes, wholeSquares, expected, squares, sureSquares } = this.part(kind, amount < 0 ? -1 : 1);
    const square = size * Math.abs(amount);
    const first = group * this.summed.names.length;
    wholes[group] += size;
    wholeSquares[group] += square;
    for (let at = 0; at < places.length; at++) {
      const chance = chances[offset + at];
      expected[first + places[at]] += size * chance;
      squares[first + places[at]] += square * chance;
      sureSquares[first + places[at]] += square * chance * chance;
    }
  }

  private part(kind: number | null, sign: 1 | -1): Part {
    const key = 2 * ((kind ?? -1) + 1) + Number(sign < 0);
    const held = this.byKey[key];
    if (held) return held;
    const { names, groupCount, parts } = this.summed;
    const [expected, squares, sureSquares] = [0, 0, 0].map(() => new Float64Array(groupCount * names.length));
    const [wholes, wholeSquares] = [0, 0].map(() => new Float64Array(groupCount));
    const part = { kind, sign, wholes, wholeSquares, expected, squares, sureSquares };
    parts.push(part);
    return (this.byKey[key] = part);
  }
}
