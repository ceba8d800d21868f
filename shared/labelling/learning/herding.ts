/**
 * Which texts to ask next, by uncertainty herding. A label speaks for the texts around it, less
 * the further they are. Each pick is the text that would speak for most of those that are in doubt and not yet spoken for.
 */
import type { Workspace } from '../../kernel/workspace';
import { dotProduct, nearestOf, pointAt } from '../../likeness/points';
import type { TextMap } from './text-map';

/** How fast a label's say falls with distance. */
const STEEPNESS = 6;
/** Texts this alike are one, and a text with a label is not asked again. */
const SAME = 0.995;

const sayAt = (likeness: number): number => Math.exp(STEEPNESS * (likeness - 1));

interface Wanted {
  /** Rows that may be asked, and parallel to them the gaps between their two likeliest categories' log probabilities. */
  open: Int32Array;
  gaps: Float32Array | null;
  /** Rows that were labelled or passed over. */
  asked: Int32Array;
  count: number;
}

/** Rows, best first. Fewer than `count` if the map has no more. */
export function herd(workspace: Workspace, map: TextMap, { open, gaps, asked, count }: Wanted): number[] {
  const { points, neighbours } = map;
  const placeOfRow = new Map(Array.from(map.rows, (row, at) => [row, map.places[at]]));
  const rowOfPlace = new Int32Array(points.count).fill(-1);
  const doubts = new Float64Array(points.count);
  open.forEach((row, at) => {
    const place = placeOfRow.get(row);
    if (place === undefined) return;
    if (rowOfPlace[place] < 0) rowOfPlace[place] = row;
    doubts[place] += gaps ? Math.exp(-gaps[at]) : 1;
  });

  const said =
    asked.length > 0
      ? nearestOf(workspace, points, map.placeRows(asked)).likeness.map(sayAt)
      : new Float32Array(points.count);
  const says = neighbours.likeness.map(sayAt);
  function gainOf(place: number): number {
    if (rowOfPlace[place] < 0 || said[place] > sayAt(SAME)) return -1;
    let gain = doubts[place] * (1 - said[place]);
    for (let at = place * neighbours.each; at < (place + 1) * neighbours.each; at++) {
      const other = neighbours.places[at];
      if (says[at] > said[other]) gain += doubts[other] * (says[at] - said[other]);
    }
    return gain;
  }

  // Gains only fall, so one that still leads once it is brought up to date is the best.
  const gains = doubts.map((_, place) => gainOf(place));
  const picked: number[] = [];
  while (picked.length < count) {
    let best = 0;
    for (let place = 1; place < gains.length; place++) if (gains[place] > gains[best]) best = place;
    if (gains[best] < 0) break;
    const before = gains[best];
    gains[best] = gainOf(best);
    if (gains[best] < before) continue;
    picked.push(rowOfPlace[best]);
    gains[best] = -1;
    for (let place = 0; place < points.count; place++)
      said[place] = Math.max(said[place], sayAt(dotProduct(pointAt(points, best), pointAt(points, place))));
  }
  return picked;
}
