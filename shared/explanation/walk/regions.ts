/** Scores are linear, so the part of the plane where a category wins is a polygon, and is found exactly. */
import { type Axis, type Equation, relativeTo, scoresAt, type Spot } from './picture';

/** The part of a convex polygon where the equation's score is not above 0. */
function cut(polygon: readonly Spot[], equation: Equation): Spot[] {
  return polygon.flatMap((from, at) => {
    const to = polygon[(at + 1) % polygon.length];
    const [[here], [there]] = [scoresAt([equation], from), scoresAt([equation], to)];
    const share = here / (here - there);
    const crossing = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
    return [...(here <= 0 ? [from] : []), ...(here <= 0 === there <= 0 ? [] : [crossing])];
  });
}

/** For each category, the corners of where it has the highest score. None where it has that nowhere. */
export function regionsOf(equations: readonly Equation[], [across, up]: readonly [Axis, Axis]): Spot[][] {
  const frame = [
    { x: across.min, y: up.min },
    { x: across.max, y: up.min },
    { x: across.max, y: up.max },
    { x: across.min, y: up.max },
  ];
  return equations.map((_, category) => relativeTo(equations, category).reduce(cut, frame));
}
