/**
 * Fox and Monette's generalised variance inflation factor of each column, among the main effects: with C for the
 * centred cross products, det(C₁₁) · det((C⁻¹)₁₁) over the column's own lines.
 */
import { Cholesky } from '../../kernel/cholesky';
import { sum } from '../../sum';
import { figure, listed, quoted } from '../../words/format';
import { studyMatrix } from '../design/matrix';
import { columnTerms, regressorsOf } from '../design/terms';
import type { Fitted } from '../fit/fit';
import { crossProducts } from '../fit/multinomial';
import type { CheckOf, Inflation } from './result';

/** The usual limit: other columns explain nine tenths of this one. */
const MOST_INFLATION = 10;

function inflations({ study, likelihood: { workspace, matrix: whole } }: Fitted): Inflation[] {
  const terms = columnTerms(whole.regressors);
  const matrix = studyMatrix(workspace, study, regressorsOf(terms, whole.regressors));
  const { features, featureOf } = matrix;
  const products = crossProducts(workspace, matrix);
  // With the intercept among the features, the rest of this inverse is that of the centred products.
  const inverse = new Cholesky(workspace, products).inverse();
  const centred = (a: number, b: number) =>
    products[a * features + b] - (products[a] * products[b]) / products[0];
  return terms.map((term) => {
    const own = regressorsOf([term], matrix.regressors).map((regressor) => featureOf.get(regressor) ?? 0);
    const logDeterminant = (entry: (a: number, b: number) => number) =>
      workspace.scoped(() => {
        const block = Float64Array.from(own.flatMap((a) => own.map((b) => entry(a, b))));
        return sum(new Cholesky(workspace, block).pivots.map(Math.log));
      });
    const logarithm = logDeterminant(centred) + logDeterminant((a, b) => inverse[a * features + b]);
    return {
      column: term.name,
      df: own.length,
      gvif: Math.exp(logarithm),
      perEstimate: Math.exp(logarithm / own.length),
    };
  });
}

/** Null for a model of one column. */
export function collinearity(fitted: Fitted): CheckOf<'collinearity'> | null {
  const { workspace, matrix } = fitted.likelihood;
  if (columnTerms(matrix.regressors).length < 2) return null;
  const columns = workspace.scoped(() => inflations(fitted));
  const worstFirst = [...columns].sort((a, b) => b.perEstimate - a.perEstimate);
  const inflated = worstFirst.filter(({ perEstimate }) => perEstimate > MOST_INFLATION);
  const [worst] = worstFirst;
  const highest = figure(worst.perEstimate, 2);
  const names = listed(inflated.map(({ column }) => quoted(column)));
  const overlap =
    inflated.length > 1
      ? `${names} say much the same as other columns`
      : `${names} says much the same as other columns`;
  return {
    name: 'collinearity',
    verdict: inflated.length > 0 ? 'concern' : 'fine',
    message:
      inflated.length > 0
        ? `${overlap}, with a variance inflation (VIF) of ${inflated.length > 1 ? 'up to ' : ''}${highest}. That makes intervals ${figure(Math.sqrt(worst.perEstimate), 2)} times as wide, and can hide a link.`
        : `No column nearly repeats others. The highest variance inflation (VIF) is ${highest}, for ${quoted(worst.column)}.`,
    mends: inflated.slice(0, 3).map(({ column }) => ({ action: 'remove-column', column })),
    columns,
  };
}
