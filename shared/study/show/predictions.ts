/** Each category's mean probability along a column, alone and across its interactions. */
import { sum } from '../../sum';
import type { StudyTerm } from '../design/terms';
import {
  type Across,
  categoryValues,
  hasCurve,
  labelOf,
  mainEffects,
  quantileValues,
  type Value,
  viewsAcross,
} from '../design/values';
import type { Fitted } from '../fit/fit';
import { logistic } from '../fit/ordered';
import { reachOf } from '../p-values';
import { Averager, type Change } from './averager';
import { courseWords } from './course';
import type { Prediction, PredictedPoint } from './result';

const ALONG_A_LINE = [0.025, 0.1, 0.25, 0.5, 0.75, 0.9, 0.975];
const ALONG_A_CURVE = [0.025, 0.06, 0.12, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.88, 0.94, 0.975];
const MOST_CATEGORY_VALUES = 20;

function valuesAlong({ study, likelihood: { matrix } }: Fitted, term: StudyTerm): Value[] {
  if (term.baseline !== null) return categoryValues(term, matrix.regressors, MOST_CATEGORY_VALUES);
  return quantileValues(
    study,
    term.name,
    hasCurve(matrix.regressors, term.name) ? ALONG_A_CURVE : ALONG_A_LINE,
  );
}

/** Made on the log odds, so that it stays between 0 and 1. */
function limitOf(probability: number, reach: number): number {
  const variance = probability * (1 - probability);
  return variance > 0 ? logistic(Math.log(probability / (1 - probability)) + reach / variance) : probability;
}

export function predictionsOf(fitted: Fitted): { predictions: Prediction[]; rowCount: number } {
  const { study, likelihood } = fitted;
  const { regressors } = likelihood.matrix;
  const plan = (term: StudyTerm, view: Across | null) => ({ term, view, values: valuesAlong(fitted, term) });
  const planned = [
    ...viewsAcross(study, regressors).map(([view]) => plan(view.focus, view)),
    ...mainEffects(regressors).map((term) => plan(term, null)),
  ];
  const averager = new Averager(
    fitted,
    sum(planned.map(({ view, values }) => values.length * (view?.values.length ?? 1))),
  );
  const reach = reachOf(study.groups);

  function pointAt(term: StudyTerm, value: Value, held: Change, given: string | null): PredictedPoint {
    const averages = averager.at(new Map([...held, [term.name, value]]));
    const { means: probabilities } = averages;
    const standardErrors = averager.standardErrors(averages);
    const [low, high] = [-reach, reach].map((side) =>
      probabilities.map((mean, at) => limitOf(mean, side * standardErrors[at])),
    );
    return { value, label: labelOf(term, value), given, probabilities, standardErrors, low, high };
  }

  const predictions = planned.map(({ term, view, values }): Prediction => ({
    column: term.name,
    kind: term.column?.kind === 'number' || term.column?.kind === 'date' ? term.column.kind : 'category',
    across: view?.other.name ?? null,
    points: view
      ? view.values.flatMap((given) =>
          values
            .filter((value) => view.isSeen(value, given))
            .map((value) =>
              pointAt(term, value, new Map([[view.other.name, given]]), labelOf(view.other, given)),
            ),
        )
      : values.map((value) => pointAt(term, value, new Map(), null)),
  }));
  return { predictions, rowCount: averager.rowCount };
}

/** How the probabilities run along a curved column, in words. */
export function courseInWords(fitted: Fitted, term: StudyTerm): string {
  const { levels, reference, ordered } = fitted.study.response;
  const values = valuesAlong(fitted, term);
  const averager = new Averager(fitted, values.length, false);
  const means = values.map((value) => averager.at(new Map([[term.name, value]])).means);
  return courseWords(means, levels, ordered ? null : reference);
}
