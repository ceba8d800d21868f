/** How each category's probability moves with a column, averaged over the rows. Each main effect's line has one. */
import { isNumeric } from '../../terms/summary';
import { isDense, termsOf } from '../design/terms';
import type { Likelihood } from '../fit/likelihood';
import type { AverageChange } from '../result';
import { equationOrder, type Study } from '../study';
import { changesByPrediction } from './by-prediction';
import { closedFormChanges } from './closed-form';

export function averageChanges(study: Study, likelihood: Likelihood, weights: Float64Array): AverageChange[] {
  const { regressors } = likelihood.matrix;
  const terms = termsOf(regressors);
  const order = equationOrder(study.response);
  const inClosedForm = closedFormChanges(study, likelihood, weights);

  return terms.flatMap((term) => {
    const { column } = term;
    if (!column) return [];
    const readers = terms.filter(({ learned }) => learned.columns.includes(column.name));
    // A number that is cut into bands moves the probabilities in jumps, which have no slope.
    if (isNumeric(column) && !readers.every(isDense)) return [];
    const own = regressors.filter((regressor) => regressor.term === term);
    const changes =
      readers.length === 1 ? inClosedForm(own) : changesByPrediction(study, likelihood, weights, own);
    return own.map(({ name }, line) => ({
      column: column.name,
      level: name,
      changes: study.response.levels.map((_, level) => changes[line][order.indexOf(level)]),
    }));
  });
}
