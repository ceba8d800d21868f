import { designMatrix } from '../terms/matrix';
import { type Design, layoutOf, learnDesign } from '../terms/design';
import { widthOf } from '../kernel/pass';
import type { Workspace } from '../kernel/workspace';
import { scoreCountOf } from './model';
import type { Encoded } from './objective';
import { learnedClasses, type WeightedTraining } from './training';

/** Vectors of weights that a solver holds at once. */
const VECTORS = 11;

export const bytesOfWeights = (features: number, width: number): number => VECTORS * 8 * features * width;

/** Apart from their features: each row's intercept, label, weight and answers, and with text its residuals too. */
export const bytesOfRows = (rows: number, width: number, hasText: boolean): number =>
  rows * (20 + 8 * width * (hasText ? 2 : 1));

/** Writes the rows into the workspace, under the plain design unless one is given. Refuses a fit that has no room. */
export function encodeTraining(workspace: Workspace, training: WeightedTraining, given?: Design): Encoded {
  const { columns, rows } = training;
  const learned = learnedClasses(training);
  const width = widthOf(scoreCountOf(learned));
  // A fit takes some five nanoseconds for each cell and score. Threads start while the rows are encoded.
  workspace.expectWork(5e-6 * rows.length * (columns.length + 10) * width);

  const design = given ?? learnDesign({ ...training, workspace });
  const { numberCount, codeCount, featureCount, firstTextFeature } = layoutOf(design);
  workspace.requireRoom(
    rows.length * (8 * (numberCount - 1) + 4 * codeCount) +
      bytesOfRows(rows.length, width, featureCount > firstTextFeature) +
      bytesOfWeights(featureCount, width),
  );
  return { workspace, training, design, learned, matrix: designMatrix(workspace, design, columns, rows) };
}
