/**
 * How far the truth may stand from a curve. At each place, the labels of the nearest rows bound how much the model's
 * log odds could be shifted there. That bound is widened where those rows also differ in other columns, whose
 * effects could then be mistaken for this one's.
 */
import { indexOfSmallest, valuesAt } from '../../arrays/positions';
import { clamp } from '../../clamp';
import { sampleSizeFor, weightedOf } from '../../effects/effects';
import { spreadPositions } from '../../effects/learned-rows';
import { meanSquare } from '../../effects/purify';
import { shareInterval } from '../../evaluation/intervals';
import { Cholesky } from '../../kernel/cholesky';
import type { Workspace } from '../../kernel/workspace';
import { type Model, scoreOfClass } from '../../model/model';
import { termScores } from '../../model/term-scores';
import { classesAt, type WeightedTraining } from '../../model/training';
import { Z_95 } from '../../study/p-values';
import { sum } from '../../sum';
import { type Course, neighboursAlong } from './course';

/** In log odds. With no row near, the band is this wide on each side, which is everything. */
const WIDEST = 12;
const MOST_OTHER_TERMS = 20;
/** The prior precision of the factor that another term's weights may be out by. */
const RIDGE = 1;

export interface Leeway {
  /** The weight of the rows that bear on the place. */
  rows: number;
  /** Half of how far the furthest of them stands from it. */
  blur: number;
  /** By category, the least and greatest shift in its log odds. They are never on one side of 0. */
  shifts: [low: number, high: number][];
}

interface Evidence {
  training: WeightedTraining;
  /** Rows × categories. */
  probabilities: Float64Array;
  course: Course;
}

const logit = (share: number) => clamp(Math.log(share / (1 - share)), -2 * WIDEST, 2 * WIDEST);

/** Wilson's interval for the rows' share, as shifts of the log odds that the model gives them. */
function shiftRange(
  { training, probabilities }: Evidence,
  near: Int32Array,
  category: number,
): [number, number] {
  const { weights, classes } = training;
  let [total, seen, expected, information] = [0, 0, 0, 0];
  for (const at of near) {
    const chance = probabilities[at * classes.length + category];
    total += weights[at];
    seen += classesAt(training, at).includes(category) ? weights[at] : 0;
    expected += weights[at] * chance;
    information += weights[at] * chance * (1 - chance);
  }
  if (!(information > 0)) return [-WIDEST, WIDEST];
  // Rows that the model tells apart vary less than a binomial, and their mean follows a shift less.
  const damping = Math.max(0.05, information / (expected * (1 - expected / total)));
  const { low, high } = shareInterval(seen / total, total / damping);
  const shiftTo = (bound: number) => (logit(bound) - logit(expected / total)) / damping;
  return [shiftTo(low), shiftTo(high)];
}

/**
 * By place: dᵀ S⁻¹ d, where d is how far its rows' mean of the other terms stands from all rows', and S is the
 * information about those terms that lies within the places. `others` each have a value for every row.
 */
function confounding(
  workspace: Workspace,
  others: Float64Array[],
  placeOf: Int32Array,
  information: Float64Array,
  placeCount: number,
): number[] {
  const order = others.length;
  const totals = new Float64Array(placeCount);
  const means = Array.from(totals, () => new Float64Array(order));
  placeOf.forEach((place, row) => {
    totals[place] += information[row];
    others.forEach((own, term) => (means[place][term] += information[row] * own[row]));
  });
  const overall = others.map((_, term) => sum(means.map((own) => own[term])) / sum(totals));
  means.forEach((own, place) =>
    own.forEach((value, term) => (own[term] = totals[place] > 0 ? value / totals[place] : overall[term])),
  );
  const within = new Float64Array(order * order);
  const gaps = new Float64Array(order);
  placeOf.forEach((place, row) => {
    for (let term = 0; term < order; term++) {
      gaps[term] = others[term][row] - means[place][term];
      for (let other = 0; other <= term; other++)
        within[term * order + other] += information[row] * gaps[term] * gaps[other];
    }
  });
  return workspace.scoped(() => {
    const factor = new Cholesky(workspace, within, RIDGE);
    return means.map((own) => {
      const apart = own.map((mean, term) => mean - overall[term]);
      return sum(factor.solve(apart).map((value, term) => value * apart[term])) || 0;
    });
  });
}

/** Categories × places: the variance that the other columns add to a shift. */
function addedVariances(
  workspace: Workspace,
  model: Model,
  evidence: Evidence,
  own: string[],
  ofClass: number[],
): number[][] {
  const { training, probabilities, course } = evidence;
  const { places, ofRow } = course;
  const positions = spreadPositions(training.rows.length, sampleSizeFor(model)).filter(
    (at) => !Number.isNaN(ofRow[at]),
  );
  const weighted = weightedOf(model);
  const { width } = weighted;
  const weights = Float64Array.from(positions, (at) => training.weights[at]);
  const scale = sum(training.weights) / sum(weights);
  const others = termScores(
    workspace,
    weighted,
    training.columns,
    positions.map((at) => training.rows[at]),
  )
    .filter((_, term) => {
      const { columns } = model.design.terms[term];
      return columns.length === 1 && !own.includes(columns[0]);
    })
    .map((values) => ({ values, size: meanSquare({ values, width, weights }) }))
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_OTHER_TERMS);
  const placeOf = positions.map((at) => {
    const distances = places.map((place) => Math.abs(place - ofRow[at]));
    return indexOfSmallest(distances);
  });
  const scores = scoreOfClass(model, model.learned);
  return training.classes.map((_, category, { length }) => {
    if (others.length === 0) return places.map(() => 0);
    const score = Math.max(0, scores[ofClass.indexOf(category)]);
    const information = weights.map((weight, row) => {
      const chance = probabilities[positions[row] * length + category];
      return scale * weight * chance * (1 - chance);
    });
    const ownScores = others.map(({ values }) => weights.map((_, row) => values[row * width + score]));
    return confounding(workspace, ownScores, placeOf, information, places.length);
  });
}

/** For each place of the course. `own` are the columns that move along it. */
export function leewayOf(
  workspace: Workspace,
  model: Model,
  evidence: Evidence,
  own: string[],
  ofClass: number[],
): Leeway[] {
  const { training, course } = evidence;
  const { places } = course;
  const total = sum(training.weights);
  // Narrower as rows grow, but more slowly, as any smoother's window is.
  const enough = Math.max(30, 0.6 * total ** 0.75);
  const span = places[places.length - 1] - places[0];
  const reach = course.scale === 'category' ? 0 : span * Math.max(0.08, 1.1 / Math.cbrt(total));
  const neighbours = neighboursAlong(course, training.weights);
  const added = addedVariances(workspace, model, evidence, own, ofClass);
  return places.map((place, at) => {
    const near = neighbours(place, enough, reach);
    const shifts = training.classes.map((_, category): [number, number] => {
      const [low, high] = shiftRange(evidence, near, category);
      const local = (high - low) / 2;
      const wider = Math.sqrt(local ** 2 + Z_95 ** 2 * added[category][at]) - local;
      return [clamp(low - wider, -WIDEST, 0), clamp(high + wider, 0, WIDEST)];
    });
    const ends = near.length > 0 ? [near[0], near[near.length - 1]].map((row) => course.ofRow[row]) : [place];
    const blur = Math.max(...ends.map((end) => Math.abs(end - place))) / 2;
    return { rows: sum(valuesAt(training.weights, near)), blur, shifts };
  });
}

/** Rows around a place cannot say just where among them a jump lies, so its band takes in those of places that near. */
export function blurred<Point extends { x: number; low: number[]; high: number[] }>(
  points: Point[],
  leeway: Leeway[],
): Point[] {
  return points.map((point, at) => {
    const near = points.filter(
      ({ x }, other) => Math.abs(x - point.x) <= Math.min(leeway[at].blur, leeway[other].blur),
    );
    return {
      ...point,
      low: point.low.map((_, category) => Math.min(...near.map(({ low }) => low[category]))),
      high: point.high.map((_, category) => Math.max(...near.map(({ high }) => high[category]))),
    };
  });
}
