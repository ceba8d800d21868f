/** How each category's probability moves with a column, averaged over the rows (average marginal effects). */
import { sum } from '../../sum';
import { isDense, type StudyTerm, termsOf } from '../design/terms';
import { typicalStep, originAndUnitOf } from '../design/units';
import { categoryValues, labelOf, mainEffects, viewsAcross } from '../design/values';
import type { Fitted } from '../fit/fit';
import { reachOf } from '../p-values';
import type { Given } from '../result';
import { Averager, type Averages, type Change } from './averager';
import type { AverageChange } from './result';

/** Of a column's typical step. A central difference over it is good to some nine digits. */
const NUDGE = 1e-5;

/** A power of two, which a value takes on without rounding. */
function nudgeOf(term: StudyTerm): number {
  const step = typicalStep(term) * originAndUnitOf(term.column).unit;
  const centre = term.learned.shape === 'straight' ? term.learned.centre : 0;
  return 2 ** Math.ceil(Math.log2(Math.max(NUDGE * step, 4 * Number.EPSILON * Math.abs(centre))));
}

function difference(to: Averages, from: Averages, over: number): Averages {
  const { gradients } = from;
  return {
    means: to.means.map((mean, at) => (mean - from.means[at]) / over),
    gradients:
      gradients &&
      to.gradients &&
      to.gradients.map((gradient, at) =>
        gradient.map((slope, place) => (slope - gradients[at][place]) / over),
      ),
  };
}

export function averageChanges(fitted: Fitted) {
  const { study, likelihood } = fitted;
  const { regressors } = likelihood.matrix;
  // A number that is cut into bands moves the probabilities in jumps, which have no slope.
  const hasSlope = ({ name }: StudyTerm) =>
    termsOf(regressors).every((term) => isDense(term) || !term.learned.columns.includes(name));
  const mains = mainEffects(regressors).filter((term) => term.baseline !== null || hasSlope(term));
  const views = viewsAcross(study, regressors).map(([view]) => view);
  const costOf = (term: StudyTerm) => Math.max(2, term.featureNames.length);
  const averager = new Averager(
    fitted,
    sum(mains.map(costOf)) + sum(views.map(({ focus, values }) => costOf(focus) * values.length)),
  );
  const reach = reachOf(study.groups);

  function changesOf(
    term: StudyTerm,
    held: Change,
    given: Given | null,
    isSeen: (own: string) => boolean = () => true,
  ): AverageChange[] {
    const at = (value: string | { plus: number }) => averager.at(new Map([...held, [term.name, value]]));
    const line = (level: string | null, change: Averages): AverageChange => {
      const standardErrors = averager.standardErrors(change);
      const limit = (sign: number) => change.means.map((mean, k) => mean + sign * reach * standardErrors[k]);
      return {
        column: term.name,
        level,
        given,
        changes: change.means,
        standardErrors,
        low: limit(-1),
        high: limit(1),
      };
    };
    const baseline = term.baseline === null ? null : (term.featureNames[term.baseline] ?? '');
    if (!isSeen(baseline ?? '')) return [];
    if (baseline === null) {
      const nudge = nudgeOf(term);
      const units = (2 * nudge) / originAndUnitOf(term.column).unit;
      return [line(null, difference(at({ plus: nudge }), at({ plus: -nudge }), units))];
    }
    const atBaseline = at(baseline);
    return categoryValues(term, regressors)
      .filter((level) => level !== baseline && isSeen(level))
      .map((level) => line(level, difference(at(level), atBaseline, 1)));
  }

  return {
    averageChanges: mains.flatMap((term) => changesOf(term, new Map(), null)),
    changesAcross: views.flatMap(({ focus, other, values, isSeen }) =>
      values.flatMap((value) => {
        const given = { column: other.name, value: labelOf(other, value) };
        return changesOf(focus, new Map([[other.name, value]]), given, (own) => isSeen(own, value));
      }),
    ),
    rowCount: averager.rowCount,
  };
}
