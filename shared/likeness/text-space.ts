/**
 * A small space in which the product of two texts' points says how alike they are, by meaning and by words. It is
 * learned from a sample of a column's texts and from no label. What all of those have in common is taken out.
 */
import type { Workspace } from '../kernel/workspace';
import { isRead, type Meanings, vectorsOf } from '../meaning/meanings';
import { mainAxes } from './main-axes';
import { dotProduct, normalise, pointAt, type Points, productsOf, transposed, zeroPoints } from './points';
import { learnWordAxes } from './word-points';

/** Meaning and words get half each, or words all. */
const SIZE = 192;
/** What words count for, beside a meaning of 1. */
const WORD_WEIGHT = 0.3;
/** The axes of meaning are found from so many texts. */
const MOST_FOR_AXES = 2000;

type Project = (texts: readonly string[]) => Points;

/** A text that is not read yet stands at 0, and so counts by its words alone. */
export function meaningPoints(meanings: Meanings, texts: readonly string[]): Points {
  const read = texts.map((text) => (isRead(meanings, text) ? text : ''));
  return { count: texts.length, ...vectorsOf(meanings, read) };
}

function learnMeaningAxes(workspace: Workspace, meanings: Meanings, sample: readonly string[]): Project {
  const every = Math.ceil(sample.length / MOST_FOR_AXES);
  const some = sample.filter((_, at) => at % every === 0);
  const parts = transposed(meaningPoints(meanings, some));
  const gram = productsOf(workspace, parts, parts);
  const axes = transposed(
    mainAxes(workspace, parts.count, SIZE / 2, (rough) => productsOf(workspace, gram, transposed(rough))),
  );
  return (texts) => productsOf(workspace, meaningPoints(workspace.meanings[0], texts), axes);
}

function meanOf({ count, size, values }: Points): Float32Array {
  const mean = new Float32Array(size);
  for (let at = 0; at < values.length; at++) mean[at % size] += values[at] / count;
  return mean;
}

export class TextSpace {
  /** The sample's points. */
  readonly points: Points;
  private readonly parts: { project: Project; mean: Float32Array; weight: number }[];

  /** `byMeaning` needs the sample to have been read. */
  constructor(
    workspace: Workspace,
    readonly sample: readonly string[],
    readonly byMeaning: boolean,
  ) {
    const projections: [Project, number][] = byMeaning
      ? [
          [learnMeaningAxes(workspace, workspace.meanings[0], sample), 1],
          [learnWordAxes(workspace, sample, SIZE / 2), WORD_WEIGHT],
        ]
      : [[learnWordAxes(workspace, sample, SIZE), 1]];
    const projected = projections.map(([project]) => normalise(project(sample)));
    this.parts = projections.map(([project, weight], at) => ({
      project,
      weight,
      mean: meanOf(projected[at]),
    }));
    this.points = this.joined(projected);
  }

  /** Each of length 1, or 0 for a text of which nothing is known. */
  place(texts: readonly string[]): Points {
    return this.joined(this.parts.map(({ project }) => normalise(project(texts))));
  }

  private joined(projected: Points[]): Points {
    const points = zeroPoints(projected[0].count, SIZE);
    this.parts.forEach(({ mean, weight }, part) => {
      for (let at = 0; at < points.count; at++) {
        const point = pointAt(projected[part], at);
        if (dotProduct(point, point) < 0.5) continue;
        for (let axis = 0; axis < mean.length; axis++) point[axis] -= mean[axis];
        const factor = Math.sqrt(weight / Math.max(1e-9, dotProduct(point, point)));
        const first = at * SIZE + part * mean.length;
        for (let axis = 0; axis < mean.length; axis++) points.values[first + axis] = factor * point[axis];
      }
    });
    return normalise(points);
  }
}
