/** How alike rows are, before any model has learned what matters in them. */
import { designMatrix } from '../../terms/matrix';
import { learnDesign } from '../../terms/design';
import { expandRow } from '../../kernel/design-matrix';
import type { Workspace } from '../../kernel/workspace';
import { scramble } from '../../random/random';
import type { InputColumn } from '../../table/column';

/** More features than this are hashed into so many, with random signs, which keeps distances to within a tenth. */
const MOST_DIMENSIONS = 256;

/** The squared distance between the rows at two positions. */
export type Distance = (a: number, b: number) => number;

/** Features are learned from `rows` themselves, so that words which no labelled row has still tell rows apart. */
export function distancesAmong(workspace: Workspace, columns: InputColumn[], rows: Int32Array): Distance {
  const { sketches, width } = workspace.scoped(() => {
    const design = learnDesign({ workspace, columns, rows, weights: new Float64Array(rows.length).fill(1) });
    const matrix = designMatrix(workspace, design, columns, rows);
    const width = Math.min(matrix.featureCount, MOST_DIMENSIONS);
    const sketches = new Float32Array(rows.length * width);
    for (let at = 0; at < rows.length; at++)
      expandRow(matrix, at).forEach((value, feature) => {
        const hash = matrix.featureCount > width ? scramble(feature) : feature;
        sketches[at * width + (hash % width)] += hash >>> 31 ? -value : value;
      });
    return { sketches, width };
  });
  return (a, b) => {
    let sum = 0;
    for (let at = 0; at < width; at++) sum += (sketches[a * width + at] - sketches[b * width + at]) ** 2;
    return sum;
  };
}
