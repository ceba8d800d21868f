/**
 * Mean probabilities with some columns changed in every row (predictive margins), and their gradients by the fitted
 * weights, from which the delta method makes intervals. The rows are written anew for each change, by the models' builder.
 */
import { valuesAt } from '../../arrays/positions';
import { Pass } from '../../kernel/pass';
import { sum } from '../../sum';
import { contrastOf, writeTerms } from '../design/matrix';
import { sizeOf } from '../design/size';
import { termsOf } from '../design/terms';
import type { Value } from '../design/values';
import { applyContrast, type Contrast, quadratic } from '../fit/algebra';
import { FeatureSums } from '../fit/feature-sums';
import type { Fitted } from '../fit/fit';
import { equationOrder, spreadPositions, type StudyColumn } from '../study';
import { type Link, multinomialLink, orderedLink } from './links';

/** By column name: the value that every row is given, or the amount that is added to each row's own. */
export type Change = Map<string, Value | { plus: number }>;

/** In the order of the study's categories. */
export interface Averages {
  means: number[];
  /** Null where they would take too long. */
  gradients: Float64Array[] | null;
}

/** For all of an averager's means, for their gradients, and for their variances. Past it, fewer rows are averaged. */
const MOST_COST = 2e9;
const FEWEST_ROWS = 1000;
/** Writing and clearing one slope takes as long as so many multiplications. */
const SLOPE_COST = 14;

interface Rows {
  columns: StudyColumn[];
  rows: Int32Array;
  weights: Float64Array;
}

function changed(column: StudyColumn, change: Change): StudyColumn {
  const to = change.get(column.name);
  if (to === undefined) return column;
  if (column.kind === 'category')
    return { ...column, codes: new Int32Array(column.codes.length).fill(column.levels.indexOf(String(to))) };
  const values = new Float64Array(column.values.length);
  if (typeof to !== 'object') values.fill(Number(to));
  else for (let row = 0; row < values.length; row++) values[row] = column.values[row] + to.plus;
  return { ...column, values };
}

export class Averager {
  private readonly link: Link;
  private readonly forMeans: Rows;
  private readonly forGradients: Rows | null;
  /** For the intercept and each regressor, and each equation: the weight of the feature as its shape writes it. */
  private readonly written: Contrast[][];

  /** `changes` is how many will be asked for. */
  constructor(
    private readonly fitted: Fitted,
    changes: number,
    withGradients = true,
  ) {
    const { study, likelihood, estimate } = fitted;
    const { matrix, size } = likelihood;
    const { categories, regressors, equations } = matrix;
    this.link = study.response.ordered ? orderedLink(matrix, estimate.weights) : multinomialLink(matrix);
    this.written = [null, ...regressors].map((regressor) =>
      Array.from({ length: equations }, (_, equation) =>
        contrastOf(matrix, regressor, equation, 'asWritten'),
      ),
    );
    const held = sizeOf(regressors).held + 1;
    const meanCost = held * (equations + 8) + 20 * categories;
    const rowsFor = (cost: number) =>
      Math.min(matrix.rows, Math.max(FEWEST_ROWS, MOST_COST / (changes * cost)));
    const gradientCost = meanCost + (held + SLOPE_COST) * this.link.slopeCount;
    const [meanRows, gradientRows] = [rowsFor(meanCost), rowsFor(gradientCost)];
    this.forMeans = this.someRows(meanRows);
    const affordable =
      withGradients && changes * (gradientRows * gradientCost + categories * size ** 2) <= 2 * MOST_COST;
    this.forGradients = !affordable
      ? null
      : gradientRows === meanRows
        ? this.forMeans
        : this.someRows(gradientRows);
  }

  /** The number of rows that the means are over. */
  get rowCount(): number {
    return this.forMeans.rows.length;
  }

  at(change: Change): Averages {
    const { forMeans, forGradients } = this;
    const averages = this.over(forMeans, change, forGradients === forMeans);
    if (!forGradients || forGradients === forMeans) return averages;
    return { ...averages, gradients: this.over(forGradients, change, true).gradients };
  }

  standardErrors({ means, gradients }: Averages): number[] {
    const { covariance } = this.fitted;
    return means.map((_, at) =>
      gradients ? Math.sqrt(Math.max(0, quadratic(covariance, gradients[at]))) : NaN,
    );
  }

  private someRows(wanted: number): Rows {
    const { study } = this.fitted;
    const positions = spreadPositions(study.rows.length, wanted);
    const rows = positions.map((at) => study.rows[at]);
    const weights = valuesAt(study.weights, positions);
    const total = sum(weights);
    return {
      columns: study.columns.map((column) =>
        column.kind === 'category'
          ? { ...column, codes: rows.map((row) => column.codes[row]) }
          : { ...column, values: valuesAt(column.values, rows) },
      ),
      rows: rows.map((_, at) => at),
      weights: weights.map((weight) => weight / total),
    };
  }

  private over({ columns, rows, weights }: Rows, change: Change, withGradients: boolean): Averages {
    const { link, fitted } = this;
    const { workspace, matrix, size } = fitted.likelihood;
    const order = equationOrder(fitted.study.response);
    const categories = order.map((_, level) => order.indexOf(level));
    return workspace.scoped(() => {
      const altered = { columns: columns.map((column) => changed(column, change)), rows };
      const { written, placeOf } = writeTerms(workspace, altered, termsOf(matrix.regressors));
      const places = [0, ...matrix.regressors.map(placeOf)];
      const pass = new Pass(
        workspace,
        written,
        { scoreCount: link.scoreCount, softmax: link.scoreCount > 1 },
        'predicting',
      );
      const loaded = workspace.floats((written.featureCount + 1) * pass.width);
      for (const [line, contrasts] of this.written.entries())
        for (const [equation, contrast] of contrasts.entries())
          loaded[places[line] * pass.width + equation] = applyContrast(contrast, fitted.estimate.weights);

      const slopes = withGradients ? new FeatureSums(workspace, written, link.slopeCount) : null;
      const totals = link.totals(pass, loaded, weights, slopes);
      const means = categories.map((category) => totals[category]);
      if (!slopes) return { means, gradients: null };

      const summed = slopes.summed();
      const sums = places.map((place) => summed.subarray(place * slopes.width, (place + 1) * slopes.width));
      const gradients = categories.map((category) => {
        const gradient = new Float64Array(size);
        for (let line = 0; line < sums.length; line++)
          for (let equation = 0; equation < matrix.equations; equation++) {
            const derivative = link.derivative(sums[line], category, equation);
            for (const entry of this.written[line][equation]) gradient[entry[0]] += derivative * entry[1];
          }
        gradient.set(link.further(sums[0], category), matrix.features * matrix.equations);
        return gradient;
      });
      return { means, gradients };
    });
  }
}
