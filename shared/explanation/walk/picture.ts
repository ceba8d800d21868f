/** What "How it works" draws: some rows as points on a plane, and small models that are fitted to just those. */
import { indexOfLargest } from '../../arrays/positions';
import type { Method } from '../../model/model';
import { sigmoid, softmax } from '../../model/probability';
import { sum } from '../../sum';

export interface Spot {
  x: number;
  y: number;
}

export interface Point extends Spot {
  /** An index into the picture's categories. */
  label: number;
  row: number;
}

export interface Axis {
  name: string;
  min: number;
  max: number;
}

/** A category's score is start + x · (the first axis) + y · (the second), in the axes' own units. */
export interface Equation extends Spot {
  start: number;
}

export interface Picture {
  categories: string[];
  /** `directions`: the features' two main directions. `one`: the second axis only spreads the points out. */
  basis: 'columns' | 'directions' | 'one';
  axes: [Axis, Axis];
  points: Point[];
  equations: Record<Method, Equation[]>;
}

export const scoresAt = (equations: readonly Equation[], spot: Spot): number[] =>
  equations.map(({ start, x, y }) => start + x * spot.x + y * spot.y);

/** The ways from a row's scores to its probabilities. */
export function answersAt({ equations }: Picture, spot: Spot) {
  const separate = scoresAt(equations.oneVsRest, spot);
  const raw = separate.map(sigmoid);
  return {
    raw,
    divided: raw.map((answer) => answer / sum(raw)),
    softmaxOfSeparate: softmax(separate),
    multinomial: softmax(scoresAt(equations.multinomial, spot)),
  };
}

export function relativeTo(equations: readonly Equation[], reference: number): Equation[] {
  const base = equations[reference];
  return equations.map(({ start, x, y }) => ({ start: start - base.start, x: x - base.x, y: y - base.y }));
}

export function countRight(points: readonly Point[], equations: readonly Equation[]): number {
  return points.filter((point) => indexOfLargest(scoresAt(equations, point)) === point.label).length;
}

/** The point that shows the most: where one-vs-rest strays furthest from multinomial, or with two categories one in some doubt. */
export function tellingPoint(picture: Picture): number {
  return indexOfLargest(
    picture.points.map((point) => {
      const { divided, multinomial } = answersAt(picture, point);
      const own = multinomial[point.label];
      if (multinomial.length === 2) return -Math.abs(own - 0.75);
      return own < 0.5 || own > 0.95 ? own - 2 : Math.abs(own - divided[point.label]);
    }),
  );
}

/** The category whose yes/no question has the widest range of answers. */
export function clearestQuestion({ equations, points, categories }: Picture): number {
  // Of two categories, the rarer is the one that people look for.
  if (categories.length === 2)
    return Number(points.filter(({ label }) => label === 1).length <= points.length / 2);
  const answers = points.map((point) => scoresAt(equations.oneVsRest, point).map(sigmoid));
  const ranges = categories.map((_, category) => {
    const own = answers.map((row) => row[category]);
    return Math.round(20 * (Math.max(...own) - Math.min(...own)));
  });
  return indexOfLargest(ranges);
}
