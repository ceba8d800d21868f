/** Puts every row on one line of the counts: a period, a value or a band. */
import type { Coded } from '../../crosstab/crosstab';
import type { CountsChoice, Period } from '../../project/schemas/predicting';
import { cutIntoBands, risingCuts } from '../../table/bands';
import { BLANK, type Column } from '../../table/column';
import { suggestBands } from '../../table/suggest-bands';
import { countCodes } from '../../table/type-codes';
import { firstDayOf, periodFor, periodName, periodOf } from './periods';

const MOST_PERIODS = 62;
const MOST_VALUES = 30;
const BANDS = 4;
/** Numbers with no more values than this, such as ratings, get a line for each. */
const FEW_NUMBERS = 12;
/** The dates beyond this share at either end may be typing errors, and do not decide the periods. */
const STRAY_SHARE = 0.01;

/** A period's number, and how many of its days lie between the first row and the last. */
export interface Span {
  number: number;
  days: number;
  covered: number;
}

export interface Lines extends Coded {
  period: Period | null;
  cuts: number[] | null;
  /** By line. Null for one that is no period. */
  spans: (Span | null)[];
}

type Settings = Pick<CountsChoice, 'period' | 'cuts'>;

/** `order` has every name that a row can get. Those without a row go, unless they are `kept`. */
function linesBy(length: number, nameOf: (row: number) => string, order: string[], kept: Set<string>): Coded {
  const places = new Map(order.map((name, place) => [name, place]));
  const codes = new Int32Array(length).map((_, row) => places.get(nameOf(row)) ?? BLANK);
  const counts = countCodes({ codes, levels: order });
  const levels = order.filter((name, place) => counts[place] > 0 || kept.has(name));
  const moved = order.map((name) => levels.indexOf(name));
  return { codes: codes.map((code) => moved[code]), levels };
}

function byPeriod(values: Float64Array, wanted: Period | null): Lines {
  const sorted = values.filter((value) => !Number.isNaN(value)).sort();
  const strays = Math.floor(Math.max(STRAY_SHARE * sorted.length, sorted.length > 20 ? 1 : 0));
  const [early = 0, late = 0] = [sorted.at(strays), sorted.at(-1 - strays)];
  const reach = (late - early) / 2 + 92;
  const usual = sorted.filter((value) => value >= early - reach && value <= late + reach).map(Math.floor);
  const [firstDay = 0, lastDay = -1] = [usual.at(0), usual.at(-1)];
  const days = new Set(usual);
  const isMonthly = [...days].every((day) => firstDayOf(periodOf(day, 'month'), 'month') === day);
  const period = wanted ?? periodFor(Math.max(lastDay - firstDay, isMonthly ? 365 : 0));

  const last = periodOf(lastDay, period);
  const first = Math.max(periodOf(firstDay, period), last - MOST_PERIODS + 1);
  const numbers = usual.length > 0 ? Array.from({ length: last - first + 1 }, (_, at) => first + at) : [];
  const names = numbers.map((number) => periodName(number, period));
  const nameOf = (row: number) => {
    const number = periodOf(values[row], period);
    return Number.isNaN(number)
      ? 'No date'
      : (names[number - first] ?? (number < first ? 'Earlier' : 'Later'));
  };
  const coded = linesBy(values.length, nameOf, ['Earlier', ...names, 'Later', 'No date'], new Set(names));

  // Where each period's rows all bear one date, that date stands for the whole period.
  const isStamped = days.size <= numbers.length;
  const spans = coded.levels.map((name) => {
    if (!names.includes(name)) return null;
    const number = first + names.indexOf(name);
    const [start, end] = [firstDayOf(number, period), firstDayOf(number + 1, period)];
    const covered = isStamped ? end - start : Math.min(end, lastDay + 1) - Math.max(start, firstDay);
    return { number, days: end - start, covered };
  });
  return { ...coded, period, cuts: null, spans };
}

function byValue({ codes, levels }: Coded, cuts: number[] | null = null): Lines {
  const counts = countCodes({ codes, levels });
  const commonest = [...levels.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, MOST_VALUES);
  const named = new Set(commonest);
  const [others, blank] = ['(all others)', '(blank)'];
  const order = [...new Set([...commonest.sort((a, b) => a - b).map((code) => levels[code]), others, blank])];
  const nameOf = (row: number) =>
    codes[row] === BLANK ? blank : named.has(codes[row]) ? levels[codes[row]] : others;
  const coded = linesBy(codes.length, nameOf, order, new Set(cuts ? levels : []));
  return { ...coded, period: null, cuts, spans: coded.levels.map(() => null) };
}

function byNumber(values: Float64Array, wanted: number[] | null): Lines {
  const distinct = new Set<number>();
  for (let row = 0; row < values.length && distinct.size <= FEW_NUMBERS; row++)
    if (!Number.isNaN(values[row])) distinct.add(values[row]);
  if (!wanted?.length && distinct.size <= FEW_NUMBERS) {
    const few = [...distinct].sort((a, b) => a - b);
    return byValue({
      codes: Int32Array.from(values, (value) => few.indexOf(value)),
      levels: few.map(String),
    });
  }
  const cuts = risingCuts(wanted?.length ? wanted : suggestBands(values, BANDS));
  return byValue(cutIntoBands(values, cuts), cuts);
}

/** No row is left without a line. */
export function linesOf(column: Column, { period, cuts }: Settings): Lines {
  if ('codes' in column) return byValue(column);
  return column.kind === 'date' ? byPeriod(column.values, period) : byNumber(column.values, cuts);
}

/**
 * The project's rows on another file's lines. Lines that only the project has are numbered after those: they hold no
 * total, but their held-out rows show how much lines differ.
 */
export function onSameLines(column: Column, lines: Lines): Coded {
  const own = linesOf(column, lines);
  const levels = [...new Set([...lines.levels, ...own.levels])];
  const places = own.levels.map((name) => levels.indexOf(name));
  return { codes: own.codes.map((code) => places[code]), levels };
}
