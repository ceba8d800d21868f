import { mean, sum } from '../../sum';
import { ofNumbers, type Operation, power } from '../operators';
import { dateOf, finite, isDate, isEmpty, numberOf, type Value } from '../value';

const ofOne = (work: (number: number) => number): Operation =>
  ofNumbers([1, 1], (numbers) => work(numbers[0]));

/** Passes over blanks, as in Excel. With nothing but blanks it is blank. */
const summary = (work: (numbers: number[]) => number, keepsDates = false): Operation => ({
  takes: [1, Infinity],
  isAcrossRow: true,
  build: (args) => (row) => {
    const numbers: number[] = [];
    let areDates = keepsDates;
    for (const arg of args) {
      const value = arg(row);
      const number = numberOf(value);
      if (number === null) continue;
      if (Number.isNaN(number)) return NaN;
      numbers.push(number);
      areDates &&= isDate(value);
    }
    if (numbers.length === 0) return null;
    return areDates ? dateOf(work(numbers)) : finite(work(numbers));
  },
});

const counting = (counts: (value: Value) => boolean): Operation => ({
  takes: [1, Infinity],
  isAcrossRow: true,
  build: (args) => (row) => {
    let found = 0;
    for (const arg of args) if (counts(arg(row))) found++;
    return found;
  },
});

function median(numbers: number[]): number {
  const middle = (numbers.sort((a, b) => a - b).length - 1) / 2;
  return (numbers[Math.floor(middle)] + numbers[Math.ceil(middle)]) / 2;
}

function standardDeviation(numbers: number[]): number {
  const centre = mean(numbers);
  return Math.sqrt(sum(numbers.map((number) => (number - centre) ** 2)) / (numbers.length - 1));
}

/** Rounds the size of the decimal that was meant: 1.005 is stored a little lower, and still goes to 1.01. */
const rounding = (round: (size: number) => number, nudge: number): Operation =>
  ofNumbers([1, 2], ([number, digits = 0]) => {
    const scale = 10 ** Math.abs(Math.trunc(digits));
    const size = digits < 0 ? Math.abs(number) / scale : Math.abs(number) * scale;
    const whole = Number.isInteger(size) ? size : round(size * (1 + nudge * Number.EPSILON));
    return Math.sign(number) * (digits < 0 ? whole * scale : whole / scale);
  });

export const numberFunctions: Record<string, Operation> = {
  SUM: summary(sum),
  AVERAGE: summary(mean),
  MEDIAN: summary(median),
  STDEV: summary(standardDeviation),
  'STDEV.S': summary(standardDeviation),
  MIN: summary((numbers) => Math.min(...numbers), true),
  MAX: summary((numbers) => Math.max(...numbers), true),
  COUNT: counting((value) => Number.isFinite(numberOf(value))),
  COUNTA: counting((value) => !isEmpty(value)),
  COUNTBLANK: counting(isEmpty),
  /** The way to take a blank for 0. */
  N: {
    takes: [1, 1],
    build:
      ([arg]) =>
      (row) => {
        const value = arg(row);
        return typeof value === 'string' ? 0 : (numberOf(value) ?? 0);
      },
  },
  VALUE: ofOne((number) => number),
  ABS: ofOne(Math.abs),
  SIGN: ofOne(Math.sign),
  INT: ofOne(Math.floor),
  SQRT: ofOne(Math.sqrt),
  EXP: ofOne(Math.exp),
  LN: ofOne(Math.log),
  LOG10: ofOne(Math.log10),
  LOG: ofNumbers([1, 2], ([number, base = 10]) => (base > 0 ? Math.log10(number) / Math.log10(base) : NaN)),
  POWER: power,
  MOD: ofNumbers([2, 2], ([number, divisor]) => number - divisor * Math.floor(number / divisor)),
  ROUND: rounding(Math.round, 2),
  ROUNDUP: rounding(Math.ceil, -2),
  ROUNDDOWN: rounding(Math.floor, 2),
  TRUNC: rounding(Math.floor, 2),
};
