/** A curve in words. They speak only of the stretch that has rows, and of a turn only where the band bears it out. */
import { inputPhrase } from '../../effects/inputs';
import { listed, percent, quoted } from '../../words/format';
import { scaleText } from '../scale';
import type { Curves } from './curves';

const ENOUGH_ROWS = 10;
/** These are shares of the curve's whole swing. */
const LEVEL = 0.15;
const TURN = 0.25;
const MOST_OF_IT = 0.6;
/** A stretch is steep if it holds most of the swing in this share of the axis. */
const STEEP = 0.34;

interface Point {
  x: number;
  share: number;
  low: number;
  high: number;
}

export function placeText({ scale, levels, predicted }: Curves, x: number): string {
  if (scale === 'category') return levels[Math.round(x)] ?? '';
  return scaleText(scale, x, predicted[predicted.length - 1].x - predicted[0].x);
}

const lowestOf = (points: Point[]) => points.reduce((one, other) => (other.share < one.share ? other : one));
const highestOf = (points: Point[]) => points.reduce((one, other) => (other.share > one.share ? other : one));

/** Each category's curve where it has rows. The one to speak of comes first: the sought one, or that which swings most. */
export function swingsOf({ classes, predicted, sought }: Curves) {
  const backed = predicted.filter(({ rows }) => rows >= ENOUGH_ROWS);
  const swings = classes.map((name, index) => {
    const points = (backed.length > 1 ? backed : predicted).map(({ x, shares, low, high }) => ({
      x,
      share: shares[index],
      low: low[index],
      high: high[index],
    }));
    return { name, index, points, swing: highestOf(points).share - lowestOf(points).share };
  });
  return swings.sort((a, b) => Number(b.index === sought) - Number(a.index === sought) || b.swing - a.swing);
}

/** Where the curve tops out between two lower sides, or with `sign` −1 bottoms out: the level stretch, and the sides' extremes. */
function turnOf(points: Point[], swing: number, sign: 1 | -1) {
  const [apexOf, footOf] = sign > 0 ? [highestOf, lowestOf] : [lowestOf, highestOf];
  const apex = apexOf(points);
  const at = points.indexOf(apex);
  const drop = ({ share }: Point) => sign * (apex.share - share);
  const sides = [footOf(points.slice(0, at + 1)), footOf(points.slice(at))];
  const isBorneOut = ({ low, high }: Point) => (sign > 0 ? high < apex.share : low > apex.share);
  if (!sides.every((side) => drop(side) >= TURN * swing && isBorneOut(side))) return null;
  const level = LEVEL * Math.min(...sides.map(drop));
  let [from, to] = [at, at];
  while (drop(points[from - 1]) <= level) from--;
  while (drop(points[to + 1]) <= level) to++;
  return { apex, sides, from: points[from].x, to: points[to].x };
}

/** The shortest stretch that holds most of the way from the first point to the last. */
function steepestOf(points: Point[]): [number, number] | null {
  const [first, last] = [points[0], points[points.length - 1]];
  let best: [number, number] = [first.x, last.x];
  for (const [at, from] of points.entries()) {
    const to = points
      .slice(at)
      .find(({ share }) => (share - from.share) / (last.share - first.share) >= MOST_OF_IT);
    if (to && to.x - from.x < best[1] - best[0]) best = [from.x, to.x];
  }
  return best[1] - best[0] <= STEEP * (last.x - first.x) ? best : null;
}

function shapeWords(curves: Curves): string[] {
  const [{ name, points, swing }] = swingsOf(curves);
  const column = inputPhrase(curves);
  if (swing < 0.01) return [`No category’s probability moves by a point with ${column}.`];
  const place = (x: number) => placeText(curves, x);
  const [lowest, highest] = [lowestOf(points), highestOf(points)];
  if (curves.scale === 'category') {
    const at = ({ x, share }: Point) => `${quoted(place(x))} (${percent(share)})`;
    return [
      `${quoted(name)} is likeliest where ${column} is ${at(highest)}, and least likely where it is ${at(lowest)}.`,
    ];
  }
  for (const sign of [1, -1] as const) {
    const turn = turnOf(points, swing, sign);
    if (!turn) continue;
    const stretch = [...new Set([place(turn.from), place(turn.to)])].join(' to ');
    const sides = turn.sides.map(({ x, share }) => `${percent(share)} at ${place(x)}`);
    return [
      `${quoted(name)} is ${sign > 0 ? 'likeliest' : 'least likely'} where ${column} is ${stretch}, at about ${percent(turn.apex.share)}.`,
      `On either side it ${sign > 0 ? 'falls' : 'rises'}, to ${listed(sides)}.`,
    ];
  }
  // An end of the axis stands for an extreme that it is nearly level with.
  const [early, late] = lowest.x < highest.x ? [lowest, highest] : [highest, lowest];
  const orEnd = (extreme: Point, end: Point) =>
    Math.abs(end.share - extreme.share) <= LEVEL * swing ? end : extreme;
  const [from, to] = [orEnd(early, points[0]), orEnd(late, points[points.length - 1])];
  const ends = [points[0], points[points.length - 1]].filter((end) => end !== from && end !== to);
  const steep = steepestOf(points.slice(points.indexOf(from), points.indexOf(to) + 1));
  return [
    `As ${column} goes from ${place(from.x)} to ${place(to.x)}, the probability of ${quoted(name)} ${late === highest ? 'rises' : 'falls'} from ${percent(from.share)} to ${percent(to.share)}.`,
    ...(steep ? [`Most of that comes between ${place(steep[0])} and ${place(steep[1])}.`] : []),
    ...ends.map(({ x, share }) => `At ${place(x)} it is ${percent(share)}.`),
  ];
}

export function curveWords(curves: Curves): { lead: string; detail: string } {
  const [lead, ...more] = shapeWords(curves);
  const { twins, partners } = curves;
  if (partners.length > 0)
    more.push(`That is an average: how much it counts depends on ${listed(partners.map(inputPhrase))}.`);
  if (twins.length > 0)
    more.push(
      `${listed(twins.map(quoted))} ${twins.length > 1 ? 'say' : 'says'} the same thing, and ${twins.length > 1 ? 'move' : 'moves'} with it.`,
    );
  return { lead, detail: more.join(' ') };
}
