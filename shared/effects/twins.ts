/**
 * Twins are columns that say the same thing, such as minutes and their charge. A model splits their effect at will,
 * and no row has one high and the other low, so they are explained as one.
 */
import { valuesAt } from '../arrays/positions';
import { sum } from '../sum';
import type { CategoryColumn, Column, NumberColumn } from '../table/column';
import { type LearnedRows, sampled } from './learned-rows';

const [FEWEST_ROWS, MOST_ROWS] = [30, 1000];
/** Every pair is compared, so a wider table is not searched. */
const MOST_COLUMNS = 300;
/** Spearman's. Below it, the gap between two numbers may be what a model goes by. */
const LEAST_CORRELATION = 0.999;
/** Values that fewer rows share, on average, would match one to one by chance. */
const ROWS_A_VALUE = 10;

interface Profile {
  name: string;
  isNumber: boolean;
  /** Each row's place among the distinct values. */
  places: Int32Array;
  distinct: number;
  /** Centred, and of length 1. */
  ranks: Float64Array;
}

function profileOf(column: NumberColumn | CategoryColumn, rows: Int32Array): Profile {
  const all = column.kind === 'number' ? column.values : column.codes;
  const cells = valuesAt(all, rows);
  const sorted = cells.slice().sort();
  const firsts = new Map<number, { place: number; first: number; last: number }>();
  sorted.forEach((value, at) => {
    const run = firsts.get(value) ?? { place: firsts.size, first: at, last: at };
    firsts.set(value, { ...run, last: at });
  });
  const runs = Array.from(cells, (value) => firsts.get(value) ?? { place: 0, first: 0, last: 0 });
  const centred = Float64Array.from(runs, ({ first, last }) => first + last - (rows.length - 1));
  const length = Math.sqrt(sum(centred.map((rank) => rank ** 2)));
  return {
    name: column.name,
    isNumber: column.kind === 'number',
    places: Int32Array.from(runs, ({ place }) => place),
    distinct: firsts.size,
    ranks: centred.map((rank) => rank / length),
  };
}

function matchOneToOne(a: Profile, b: Profile): boolean {
  if (a.distinct !== b.distinct || a.distinct * ROWS_A_VALUE > a.places.length) return false;
  const partners = new Int32Array(a.distinct).fill(-1);
  return a.places.every((place, at) => {
    if (partners[place] < 0) partners[place] = b.places[at];
    return partners[place] === b.places[at];
  });
}

function areTwins(a: Profile, b: Profile): boolean {
  if (!a.isNumber || !b.isNumber) return matchOneToOne(a, b);
  let correlation = 0;
  for (let at = 0; at < a.ranks.length; at++) correlation += a.ranks[at] * b.ranks[at];
  return Math.abs(correlation) >= LEAST_CORRELATION;
}

/** A column that is nearly constant in the sample shows too little of itself. */
function varies({ places, distinct }: Profile): boolean {
  const counts = new Int32Array(distinct);
  for (const place of places) counts[place]++;
  return places.length - Math.max(...counts) >= ROWS_A_VALUE;
}

/** For each of the named columns that repeats an earlier one, that one's name. */
export function twinsAmong(learned: LearnedRows, names: ReadonlySet<string>): Map<string, string> {
  const comparable = (column: Column): column is NumberColumn | CategoryColumn =>
    names.has(column.name) && (column.kind === 'number' || column.kind === 'category');
  const columns = learned.columns.filter(comparable);
  const twins = new Map<string, string>();
  if (learned.rows.length < FEWEST_ROWS || columns.length > MOST_COLUMNS) return twins;
  const { rows } = sampled(learned, MOST_ROWS);
  const firsts: Profile[] = [];
  for (const profile of columns.map((column) => profileOf(column, rows)).filter(varies)) {
    const first = firsts.find((earlier) => areTwins(earlier, profile));
    if (first) twins.set(profile.name, first.name);
    else firsts.push(profile);
  }
  return twins;
}
