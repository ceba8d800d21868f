/** Average changes for a column that several terms read: the column is changed, and all rows are predicted again. */
import { Pass } from '../../kernel/pass';
import { shapeOf } from '../../terms/shapes';
import { contrastOf, writeTerms } from '../design/matrix';
import { type Regressor, termsOf } from '../design/terms';
import { unitsOf } from '../design/units';
import { applyContrast } from '../fit/algebra';
import type { Likelihood } from '../fit/likelihood';
import { columnNamed, type Study, type StudyColumn } from '../study';

/** Of a column's spread. A central difference over it is good to some nine digits. */
const NUDGE = 1e-5;

/** In the order of the equations. */
function meanProbabilities(
  study: Study,
  { workspace, matrix }: Likelihood,
  weights: Float64Array,
  changed: StudyColumn,
): Float64Array {
  const { regressors, equations } = matrix;
  const columns = study.columns.map((column) => (column.name === changed.name ? changed : column));
  return workspace.scoped(() => {
    const { written, placeOf } = writeTerms(workspace, { columns, rows: study.rows }, termsOf(regressors));
    const pass = new Pass(workspace, written, { scoreCount: equations + 1, softmax: true }, 'predicting');
    const loaded = workspace.floats((written.featureCount + 1) * pass.width);
    for (const regressor of [null, ...regressors])
      for (let equation = 0; equation < equations; equation++) {
        const weight = applyContrast(contrastOf(matrix, regressor, equation, 'asWritten'), weights);
        loaded[(regressor ? placeOf(regressor) : 0) * pass.width + equation] = weight;
      }
    pass.predict('probabilities', loaded);

    const sums = new Float64Array(equations + 1);
    for (let row = 0; row < written.rows; row++)
      for (let at = 0; at <= equations; at++)
        sums[at] += study.weights[row] * pass.answers[row * pass.width + at];
    return sums.map((sum) => sum / study.observations);
  });
}

/** For each of a main effect's regressors, in the order of the equations. */
export function changesByPrediction(
  study: Study,
  likelihood: Likelihood,
  weights: Float64Array,
  own: Regressor[],
): Float64Array[] {
  const [{ term }] = own;
  const column = columnNamed(study, term.name);
  const predicted = (changed: StudyColumn) => meanProbabilities(study, likelihood, weights, changed);
  if (column.kind === 'category') {
    const withEveryRowAt = (feature: number) => {
      const code = column.levels.findIndex((level) => level === term.featureNames[feature]);
      return predicted({ ...column, codes: column.codes.slice().fill(code) });
    };
    const atBaseline = withEveryRowAt(term.baseline ?? 0);
    return own.map(({ feature }) => withEveryRowAt(feature).map((mean, at) => mean - atBaseline[at]));
  }
  const nudge = NUDGE * (shapeOf(term.learned).scaling?.(term.learned, 0).spread ?? 1);
  const [below, above] = [-nudge, nudge].map((move) =>
    predicted({ ...column, values: column.values.map((value) => value + move) }),
  );
  const { unit } = unitsOf(term.column);
  return [above.map((mean, at) => ((mean - below[at]) * unit) / (2 * nudge))];
}
