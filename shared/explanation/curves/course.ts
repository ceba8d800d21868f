/** The places that a curve passes through, and how a row is moved to one of them. */
import type { Reading } from '../../effects/inputs';
import type { WeightedTraining } from '../../model/training';
import { BLANK, type CategoryColumn, type ValueColumn } from '../../table/column';
import { calendarCells } from '../../terms/date-part';
import { type Scale, scaleOf } from '../scale';

const MOST_VALUES = 20;
const POINTS = { even: 41, byRows: 20 };
/** A value this many times the bulk's span away from it is wild, and would squeeze the rest of the picture. */
const WILD = 3;
const DAY = 86_400_000;

export interface Course {
  scale: Scale | 'category';
  /** Rising. Along categories they count from 0. */
  places: number[];
  /** The name of each place along categories. */
  levels: string[];
  /** How many rarer values have no place. */
  rarerLevels: number;
  /** Parallel to the rows: where each stands, or NaN. */
  ofRow: Float64Array;
  /** From a row's cell, as a value or a code, to the one that it would have at a place. */
  moved(cell: number, place: number): number;
}

function placesAmong(cells: Float64Array): number[] {
  const sorted = cells.filter((cell) => !Number.isNaN(cell)).sort();
  const at = (share: number) => sorted[Math.round(share * (sorted.length - 1))];
  const reach = WILD * (at(0.98) - at(0.02)) || Infinity;
  const cut = Math.floor(sorted.length / 1000);
  const inner =
    sorted[cut] < sorted[sorted.length - 1 - cut] ? sorted.subarray(cut, sorted.length - cut) : sorted;
  const tame = inner.filter((cell) => cell >= at(0.02) - reach && cell <= at(0.98) + reach);
  const distinct = [...new Set(tame)];
  if (distinct.length <= POINTS.even + POINTS.byRows) return distinct;
  const [low, high] = [tame[0], tame[tame.length - 1]];
  const round = distinct.every(Number.isInteger) ? Math.round : Number;
  const even = Array.from({ length: POINTS.even }, (_, step) =>
    round(low + ((high - low) * step) / (POINTS.even - 1)),
  );
  // Where rows crowd, as at the head of a long tail, so do the places.
  const crowded = Array.from(
    { length: POINTS.byRows },
    (_, step) => tame[Math.floor(((step + 0.5) * tame.length) / POINTS.byRows)],
  );
  return [...new Set([...even, ...crowded])].sort((a, b) => a - b);
}

function alongValues({ kind, values }: ValueColumn, reads: Reading, rows: Int32Array): Course {
  const isTime = reads === 'time of day';
  const ofRow = Float64Array.from(rows, (row) =>
    isTime ? values[row] - Math.floor(values[row]) : values[row],
  );
  const places = placesAmong(ofRow);
  // Dates that span months keep their weekday and hour, which would make the curve jump.
  const byWeeks = kind === 'date' && places[places.length - 1] - places[0] > 7 * 8;
  function moved(cell: number, place: number): number {
    if (isTime) return Math.floor(cell) + place;
    return byWeeks && !Number.isNaN(cell) ? cell + 7 * Math.round((place - cell) / 7) : place;
  }
  return { scale: scaleOf(kind, reads), places, levels: [], rarerLevels: 0, ofRow, moved };
}

/** `codes` are parallel to the rows. The commonest values get a place, in their own order. */
function alongCodes(
  codes: Int32Array,
  names: readonly string[],
  weights: Float64Array,
  moved: (cell: number, code: number) => number,
): Course {
  const totals = new Float64Array(names.length);
  codes.forEach((code, at) => code !== BLANK && (totals[code] += weights[at]));
  const held = [...names.keys()].filter((code) => totals[code] > 0).sort((a, b) => totals[b] - totals[a]);
  const shown = held.slice(0, MOST_VALUES).sort((a, b) => a - b);
  return {
    scale: 'category',
    places: [...shown.keys()],
    levels: shown.map((code) => names[code]),
    rarerLevels: held.length - shown.length,
    ofRow: Float64Array.from(codes, (code) => (shown.includes(code) ? shown.indexOf(code) : NaN)),
    moved: (cell, place) => moved(cell, shown[place]),
  };
}

/** The same day of another month of its year, or the same hour of another day of its week. */
function inCalendar(period: 'month' | 'weekday', cell: number, code: number): number {
  const date = new Date(Math.floor(cell) * DAY);
  if (period === 'weekday') return cell + code - date.getUTCDay();
  const moved = Date.UTC(date.getUTCFullYear(), code, Math.min(28, date.getUTCDate())) / DAY;
  return moved + cell - Math.floor(cell);
}

export function courseOf(
  column: ValueColumn | CategoryColumn,
  reads: Reading,
  { rows, weights }: WeightedTraining,
): Course {
  if (column.kind === 'category')
    return alongCodes(
      rows.map((row) => column.codes[row]),
      column.levels,
      weights,
      (_, code) => code,
    );
  if (reads !== 'month' && reads !== 'weekday') return alongValues(column, reads, rows);
  const { codes, levels } = calendarCells(column, reads, rows);
  return alongCodes(codes, levels, weights, (cell, code) => inCalendar(reads, cell, code));
}

/** Gives the positions of the rows that stand nearest a place: about `enough` weight of them, none beyond `reach`. */
export function neighboursAlong({ ofRow }: Course, weights: Float64Array) {
  const order = new Int32Array(ofRow.length)
    .map((_, at) => at)
    .filter((at) => !Number.isNaN(ofRow[at]))
    .sort((a, b) => ofRow[a] - ofRow[b]);
  return (place: number, enough: number, reach: number): Int32Array => {
    const found = order.findIndex((at) => ofRow[at] >= place);
    let to = found < 0 ? order.length : found;
    let from = to;
    for (let weight = 0, furthest = 0; ;) {
      const below = from > 0 ? place - ofRow[order[from - 1]] : Infinity;
      const above = to < order.length ? ofRow[order[to]] - place : Infinity;
      const distance = Math.min(below, above);
      // Rows that stand equally far are all in, or all out.
      if (distance === Infinity || distance > reach || (weight >= enough && distance > furthest)) break;
      weight += weights[order[below < above ? --from : to++]];
      furthest = distance;
    }
    return order.subarray(from, to);
  };
}
