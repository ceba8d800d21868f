/** A picture's points once more: by their scores, and by their probabilities. */
import { type Axis, type Picture, type Point, scoresAt, type Spot } from '@shared/explanation/walk/picture';
import { softmax } from '@shared/model/probability';
import { scramble } from '@shared/random/random';
import { sum } from '@shared/sum';
import { shortened } from '@shared/words/format';
import { type Plane, regionsFor } from './plane-chart';

const HALF_SIDE = Math.sqrt(3) / 2;
const triangle: Spot[] = [
  { x: -HALF_SIDE, y: -0.5 },
  { x: 0, y: 1 },
  { x: HALF_SIDE, y: -0.5 },
];
const line: Spot[] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];

/** Each category pulls towards its corner. The corners add up to 0, so raising all scores alike moves nothing. */
function pulled(amounts: number[], corners: Spot[]): Spot {
  return {
    x: sum(amounts.map((amount, at) => amount * corners[at].x)),
    y: sum(amounts.map((amount, at) => amount * corners[at].y)),
  };
}

const hidden = (min: number, max: number): Axis => ({ name: '', min, max });

function place(picture: Picture, point: Point, amountsOf: (scores: number[]) => number[]) {
  const corners = picture.categories.length > 2 ? triangle : line;
  // On a line, points are spread up and down so that they can be seen.
  const spotOf = (each: Point): Point => {
    const { x, y } = pulled(amountsOf(scoresAt(picture.equations.multinomial, each)), corners);
    return { ...each, x, y: corners === line ? (scramble(each.row) / 2 ** 32 - 0.5) / 4 : y };
  };
  return { corners, points: picture.points.map(spotOf), ringed: spotOf(point) };
}

export function scoreView(picture: Picture, colours: string[], point: Point): Plane {
  const { corners, points, ringed } = place(picture, point, (scores) => scores);
  const span = (side: 'x' | 'y') => {
    const places = points.map((each) => each[side]);
    const [min, max] = [Math.min(-0.3, ...places), Math.max(0.3, ...places)];
    return hidden(min - (max - min) / 6, max + (max - min) / 6);
  };
  const axes: [Axis, Axis] = [span('x'), span('y')];
  const regions = regionsFor(
    corners.map((corner) => ({ ...corner, start: 0 })),
    axes,
    colours,
  );
  return { categories: picture.categories, colours, axes, points, ringed, regions };
}

export function probabilityView(picture: Picture, colours: string[], point: Point): Plane {
  const { corners, points, ringed } = place(picture, point, softmax);
  const between = (a: Spot, b: Spot) => pulled([0.5, 0.5], [a, b]);
  const outline = (corner: Spot, at: number): Spot[] =>
    corners === line
      ? [-0.16, 0.16].flatMap((y) => (y < 0 ? [0, corner.x] : [corner.x, 0]).map((x) => ({ x, y })))
      : [
          corner,
          between(corner, corners[(at + 1) % 3]),
          { x: 0, y: 0 },
          between(corner, corners[(at + 2) % 3]),
        ];
  return {
    categories: picture.categories,
    colours,
    axes: [hidden(-1.35, 1.35), corners === line ? hidden(-0.5, 0.5) : hidden(-0.75, 1.25)],
    points,
    ringed,
    regions: corners.map((corner, at) => ({ corners: outline(corner, at), colour: colours[at] })),
    labels: corners.map(({ x, y }, at) => ({
      x: 0.85 * x,
      y: corners === line ? -0.24 : y + Math.sign(y) * 0.14,
      text: `100% ${shortened(picture.categories[at], 16)}`,
    })),
  };
}
