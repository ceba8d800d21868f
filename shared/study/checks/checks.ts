import type { Fitted } from '../fit/fit';
import type { StudyInput } from '../study';
import { collinearity } from './collinearity';
import { rowsPerEstimate } from './enough-rows';
import { goodnessOfFit } from './goodness';
import { influence } from './influence';
import { proportionalOdds } from './proportional-odds';
import type { Check } from './result';
import { straightness } from './straightness';

/** Those that apply to the model. */
export function checksOf(fitted: Fitted, files: StudyInput['files']): Check[] {
  const rows = influence(fitted, files);
  const lines = straightness(
    fitted,
    rows.found.map(({ column }) => column),
  );
  const order = proportionalOdds(fitted);
  const mends = [rows, lines, order].flatMap((check) => (check?.verdict === 'concern' ? check.mends : []));
  return [
    lines,
    collinearity(fitted),
    rows,
    goodnessOfFit(fitted, mends),
    rowsPerEstimate(fitted),
    order,
  ].flatMap((check) => check ?? []);
}
