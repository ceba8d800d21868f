/** The two directions in which the rows' features differ most (principal components), by power iteration. */
import { designMatrix } from '../../terms/matrix';
import { learnDesign } from '../../terms/design';
import { expandRow } from '../../kernel/design-matrix';
import type { Workspace } from '../../kernel/workspace';
import type { WeightedTraining } from '../../model/training';
import { normal, seededRandom } from '../../random/random';
import { dot, sum } from '../../sum';

const STEPS = 60;
/** Below this share of the features' squares, a direction is rounding noise. */
const NEGLIGIBLE = 1e-9;

/** Each row's place along each direction, with variance 1. Fewer than two where the features span fewer. */
export function mainDirections(
  workspace: Workspace,
  { columns, rows, weights }: WeightedTraining,
): number[][] {
  const { features, featureCount } = workspace.scoped(() => {
    const matrix = designMatrix(workspace, learnDesign({ workspace, columns, rows, weights }), columns, rows);
    return {
      features: Array.from(rows, (_, at) => [...expandRow(matrix, at)]),
      featureCount: matrix.featureCount,
    };
  });
  const squares = sum(features.map((row) => sum(row.map(([, value]) => value * value))));

  /** X · Xᵀ · places */
  const stretch = (places: number[]) => {
    const direction = new Float64Array(featureCount);
    features.forEach((row, at) =>
      row.forEach(([feature, value]) => (direction[feature] += value * places[at])),
    );
    return features.map((row) =>
      row.reduce((total, [feature, value]) => total + value * direction[feature], 0),
    );
  };

  // Keeping clear of the constant direction centres the features.
  const found = [features.map(() => 1 / Math.sqrt(rows.length))];
  const clear = (places: number[]) =>
    found.reduce((rest, other) => {
      const along = dot(rest, other);
      return rest.map((value, at) => value - along * other[at]);
    }, places);

  const random = seededRandom(1);
  while (found.length < 3) {
    let places = clear(features.map(() => normal(random)));
    let length = 1;
    for (let step = 0; step < STEPS && length > NEGLIGIBLE * squares; step++) {
      const next = clear(stretch(places));
      length = Math.sqrt(dot(next, next));
      places = next.map((value) => value / length);
    }
    if (!(length > NEGLIGIBLE * squares)) break;
    found.push(places);
  }
  return found.slice(1).map((places) => places.map((value) => value * Math.sqrt(rows.length)));
}
