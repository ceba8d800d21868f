/**
 * Possible new categories. Texts with and without a category are clustered together, and a branch of the tree is new
 * if it has far fewer of the known texts than its size leads one to expect.
 */
import { upTo } from '../arrays/positions';
import type { Workspace } from '../kernel/workspace';
import { dotProduct, nearestOf, normalise, pointAt, type Points, pointsAt, sumsOf } from '../likeness/points';
import { TextSpace } from '../likeness/text-space';
import { sum } from '../sum';
import { cellsOf, treeOf } from './clusters';
import { assembleThemes, type FoundTheme, type ThemeRequest } from './find';
import type { Merge } from './ward';

const NEIGHBOURS = 10;
/** In a new category, known texts stray in at about this share of their usual rate. */
const STRAY = 0.05;
/** The log likelihood ratio that a branch must reach. Below this, too many are a known category's by chance. */
const EVIDENCE = 3.5;
const FEWEST_ROWS = 4;
const MOST_NEW = 12;

export interface NewThemeRequest extends Omit<ThemeRequest, 'range'> {
  /** The labelled texts, or a sample of them. */
  known: string[];
}

interface Branch {
  points: number[];
  evidence: number;
}

/** The branches with most evidence that do not overlap. `evidence` is each point's own. */
function bestBranches(merges: readonly Merge[], evidence: Float64Array): Branch[] {
  const heads = Array.from(evidence, (own, point) => {
    const whole = { points: [point], evidence: own };
    return { whole, best: own >= EVIDENCE ? [whole] : [] };
  });
  const headOf = upTo(evidence.length);
  for (const { a, b } of merges) {
    const [first, second] = [heads[headOf[a]], heads[headOf[b]]];
    const whole = {
      points: first.whole.points.concat(second.whole.points),
      evidence: first.whole.evidence + second.whole.evidence,
    };
    const parts = [...first.best, ...second.best];
    const isBetter = whole.evidence >= Math.max(EVIDENCE, sum(parts.map((part) => part.evidence)) - 1e-9);
    for (const point of second.whole.points) headOf[point] = headOf[a];
    heads[headOf[a]] = { whole, best: isBetter ? [whole] : parts };
  }
  return heads[headOf[0]].best.sort((a, b) => b.evidence - a.evidence);
}

/**
 * Whether a known text is as close to the centre of `own` as they are, each judged without itself. A queue gives few
 * labels to a large and easy category, which does not make it new.
 */
function isReached(workspace: Workspace, own: Points, weights: Float64Array, known: Points): boolean {
  const total = sumsOf(own, new Int32Array(own.count), 1, weights);
  const closeness = weights.map((weight, at) => {
    const point = pointAt(own, at);
    const others = total.values.map((part, axis) => part - point[axis]);
    return (weight * dotProduct(point, others)) / Math.sqrt(dotProduct(others, others) + 1e-6);
  });
  return nearestOf(workspace, normalise(total), known).likeness[0] >= sum(closeness) / sum(weights);
}

/** The largest first. */
export function findNewThemes(workspace: Workspace, request: NewThemeRequest): FoundTheme[] {
  const { texts, sample, known, byMeaning } = request;
  const space = new TextSpace(workspace, [...sample.map((place) => texts[place]), ...known], byMeaning);
  const weights = Float64Array.from([
    ...sample.map((place) => request.weights[place]),
    ...known.map(() => 1),
  ]);
  const { merges } = treeOf(workspace, space.points, weights, NEIGHBOURS);

  const usual = known.length / sum(weights);
  const forNew = Math.log((1 - STRAY * usual) / (1 - usual));
  const evidence = weights.map((weight, at) => (at < sample.length ? weight * forNew : Math.log(STRAY)));
  const knownPoints = pointsAt(
    space.points,
    known.map((_, at) => sample.length + at),
  );
  const found = bestBranches(merges, evidence)
    .map(({ points }) => points.filter((point) => point < sample.length))
    .filter((own) => {
      const ownWeights = Float64Array.from(own, (point) => weights[point]);
      return (
        sum(ownWeights) >= FEWEST_ROWS &&
        !isReached(workspace, pointsAt(space.points, own), ownWeights, knownPoints)
      );
    })
    .slice(0, MOST_NEW);
  if (found.length === 0) return [];

  const groups = new Int32Array(weights.length).fill(-1);
  found.forEach((own, group) => own.forEach((point) => (groups[point] = group)));
  const clusters = { count: found.length, groups, cells: cellsOf(space.points, merges, groups) };
  return assembleThemes(workspace, request, space, clusters);
}
