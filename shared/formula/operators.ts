/** What an operator or a function does, and the operators. */

import {
  dateOf,
  difference,
  equal,
  finite,
  isFault,
  numberOf,
  readsAsDate,
  textOf,
  type Value,
} from './value';

/** A part of a formula, ready to give its value for a row. */
export type Evaluator = (row: number) => Value;

export interface Operation {
  /** The least and the most arguments. */
  takes: readonly [number, number];
  /** In an Excel table it would take in the whole of a column that it is given alone. */
  isAcrossRow?: boolean;
  build(args: Evaluator[]): Evaluator;
}

/** As in Excel. */
const LONGEST_TEXT = 32_767;

/** `work` gets every argument as a number, unless one is blank or a fault. */
export const ofNumbers = (takes: Operation['takes'], work: (numbers: number[]) => Value): Operation => ({
  takes,
  build(args) {
    const numbers = args.map(() => 0);
    return (row) => {
      for (let at = 0; at < args.length; at++) {
        const number = numberOf(args[at](row));
        if (number === null || Number.isNaN(number)) return number;
        numbers[at] = number;
      }
      const result = work(numbers);
      return typeof result === 'number' ? finite(result) : result;
    };
  },
});

/** `work` gets every argument as a text, a blank as an empty one, unless one is a fault. */
export const ofTexts = (takes: Operation['takes'], work: (texts: string[]) => Value): Operation => ({
  takes,
  build: (args) => (row) => {
    const values = args.map((arg) => arg(row));
    const result = values.some(isFault) ? NaN : work(values.map(textOf));
    return typeof result === 'string' && result.length > LONGEST_TEXT ? NaN : result;
  },
});

const binary = (work: (a: Value, b: Value) => Value): Operation => ({
  takes: [2, 2],
  build:
    ([a, b]) =>
    (row) =>
      work(a(row), b(row)),
});

/** A date and so many days is a date. The days between two dates are a number. */
function added(a: Value, b: Value, sign: 1 | -1): Value {
  const [first, second] = [numberOf(a), numberOf(b)];
  if (first === null || second === null) return null;
  const result = finite(first + sign * second);
  return readsAsDate(a) === readsAsDate(b) || (sign < 0 && readsAsDate(b)) ? result : dateOf(result);
}

/** Words are not compared by the alphabet, by which "Agree" would lie below "Disagree". */
const comparison = (holds: (gap: number) => boolean): Operation =>
  ofNumbers([2, 2], (numbers) => holds(difference(numbers[0], numbers[1])));

export const power = ofNumbers([2, 2], ([base, exponent]) =>
  base === 0 && exponent === 0 ? NaN : base ** exponent,
);
export const joining = ofTexts([1, Infinity], (texts) => texts.join(''));

export const operators = new Map<string, Operation>([
  ['+', binary((a, b) => added(a, b, 1))],
  ['-', binary((a, b) => added(a, b, -1))],
  ['*', ofNumbers([2, 2], (numbers) => numbers[0] * numbers[1])],
  ['/', ofNumbers([2, 2], (numbers) => numbers[0] / numbers[1])],
  ['^', power],
  ['&', joining],
  ['=', binary(equal)],
  [
    '<>',
    binary((a, b) => {
      const areEqual = equal(a, b);
      return typeof areEqual === 'boolean' ? !areEqual : areEqual;
    }),
  ],
  ['<', comparison((gap) => gap < 0)],
  ['<=', comparison((gap) => gap <= 0)],
  ['>', comparison((gap) => gap > 0)],
  ['>=', comparison((gap) => gap >= 0)],
]);

/** The operators that take one value. */
export const signs = new Map<string, Operation>([
  ['-', ofNumbers([1, 1], ([number]) => -number)],
  ['+', { takes: [1, 1], build: ([arg]) => arg }],
  ['%', ofNumbers([1, 1], ([number]) => number / 100)],
]);
