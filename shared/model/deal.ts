/** Deals the training rows into parts at random, so that each part gets its share of every category. */
import type { Training } from './training';
import { type Random, shuffle } from '../random/random';
import { sum } from '../sum';

/** A row that is tied to no other. */
export const ALONE = -1;

/** Counts are dealt one by one up to this total, and in equal handfuls beyond it. */
const MOST_UNITS = 2_000_000;

/** What is dealt whole: a group, a row, or one of the times that a counted row stands. */
interface Units {
  /** The position of its row, or of its group's first row. */
  positions: Int32Array;
  sizes: Float64Array;
}

export interface Population {
  training: Training;
  groups: Int32Array | null;
  /** Whether the weights are counts, which are split across parts. */
  counted: boolean;
}

export function unitsOf({ training, groups, counted }: Population): Units {
  const { rows, weights } = training;
  const times = counted ? weights : null;
  const total = times ? sum(times) : rows.length;
  const handful = Math.ceil(total / MOST_UNITS);
  const positions = new Int32Array(rows.length + (times ? Math.ceil(total / handful) : 0));
  const sizes = new Float64Array(positions.length);
  const groupUnits = new Int32Array(groups ? rows.length : 0).fill(-1);
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const group = groups?.[at] ?? ALONE;
    if (group !== ALONE) {
      if (groupUnits[group] === -1) positions[(groupUnits[group] = count++)] = at;
      sizes[groupUnits[group]] += times?.[at] ?? 1;
      continue;
    }
    for (let left = times?.[at] ?? 1; left > 0; left -= handful) {
      positions[count] = at;
      sizes[count++] = Math.min(left, handful);
    }
  }
  return { positions: positions.subarray(0, count), sizes: sizes.subarray(0, count) };
}

/**
 * Large groups go first, since the small units after them can even out the parts. Those follow category by
 * category, so that the parts' totals stay level too. Otherwise the order is random.
 */
function dealingOrder(
  { positions, sizes }: Units,
  { labels, classes }: Training,
  random: Random,
): Int32Array {
  const pileOf = (unit: number) => (sizes[unit] > 1 ? 0 : 1 + labels[positions[unit]]);
  const ends = new Int32Array(classes.length + 1);
  for (let unit = 0; unit < sizes.length; unit++) ends[pileOf(unit)]++;
  for (let pile = 1; pile < ends.length; pile++) ends[pile] += ends[pile - 1];
  const starts = ends.slice();
  const order = new Int32Array(sizes.length);
  for (let unit = 0; unit < sizes.length; unit++) order[--starts[pileOf(unit)]] = unit;
  starts.forEach((start, pile) => shuffle(order.subarray(start, ends[pile]), random));
  order.set([...order.subarray(0, ends[0])].sort((a, b) => sizes[b] - sizes[a]));
  return order;
}

/** Rising positions among the training rows, each with the weight that it has in this part. */
export interface Portion {
  positions: Int32Array;
  weights: Float64Array;
}

/** Each training row's weight outside a part. */
export function weightsWithout({ rows, weights }: Training, part: Portion): Float64Array {
  const rest = weights?.slice() ?? new Float64Array(rows.length).fill(1);
  for (let at = 0; at < part.positions.length; at++) rest[part.positions[at]] -= part.weights[at];
  return rest;
}

/** From each training row's weight in the part. */
export function portionOf(held: Float64Array): Portion {
  let count = 0;
  for (let at = 0; at < held.length; at++) if (held[at] > 0) count++;
  const part = { positions: new Int32Array(count), weights: new Float64Array(count) };
  for (let at = 0, to = 0; to < count; at++) {
    if (held[at] === 0) continue;
    part.positions[to] = at;
    part.weights[to++] = held[at];
  }
  return part;
}

/** One part for each share. A row's weights in them add up to its whole weight. */
export function deal(population: Population, units: Units, shares: number[], random: Random): Portion[] {
  const { training, groups, counted } = population;
  const { labels, weights, classes } = training;
  // Counted from 1, since the unit of a group has none: its rows follow `groupParts`.
  const unitParts = new Int32Array(units.sizes.length);
  const held = classes.map(() => new Float64Array(shares.length));
  const totals = new Float64Array(shares.length);
  const groupParts = new Uint8Array(groups ? labels.length : 0);

  for (const unit of dealingOrder(units, training, random)) {
    const at = units.positions[unit];
    const size = units.sizes[unit];
    const ofCategory = held[labels[at]];
    // Sainte-Laguë's rule for seats: to the part that is furthest below its share of this category.
    let best = 0;
    for (let part = 1; part < shares.length; part++) {
      const gap = (ofCategory[part] + size / 2) / shares[part] - (ofCategory[best] + size / 2) / shares[best];
      if (gap < 0 || (gap === 0 && totals[part] < totals[best])) best = part;
    }
    ofCategory[best] += size;
    totals[best] += size;
    if (groups && groups[at] !== ALONE) groupParts[groups[at]] = best;
    else unitParts[unit] = 1 + best;
  }
  const inPart = new Float64Array(labels.length);
  return shares.map((_, part) => {
    inPart.fill(0);
    for (let unit = 0; unit < unitParts.length; unit++) {
      const at = units.positions[unit];
      if (unitParts[unit] === 1 + part) inPart[at] += counted ? units.sizes[unit] : (weights?.[at] ?? 1);
    }
    groups?.forEach((group, at) => {
      if (group !== ALONE && groupParts[group] === part) inPart[at] = weights?.[at] ?? 1;
    });
    return portionOf(inPart);
  });
}
