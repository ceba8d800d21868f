/** The tables of predicted probabilities and their changes. */
import { percent } from '../../words/format';
import type { StatisticalTable, StudyResult } from '../result';
import type { Prediction } from '../show/result';
import { lineName } from './lines';
import { alikeTexts, NO_FIGURE } from './numbers';
import type { Section } from './section';

/** Of two categories, the reference says nothing new. */
function shownCategories({ classes, reference }: StatisticalTable): number[] {
  return [...classes.keys()].filter((at) => classes.length > 2 || classes[at] !== (reference ?? classes[0]));
}

export const predictionName = ({ column, across }: Prediction): string =>
  across === null ? column : `${column} × ${across}`;

export function probabilitiesSection(study: StudyResult, predictions = study.predictions): Section {
  const categories = shownCategories(study);
  return {
    title: 'Predicted probabilities',
    hint: 'A category’s mean probability if every row had that value and kept all its others. The brackets hold 95% intervals.',
    headings: ['Column', 'Value', ...categories.map((at) => study.classes[at])],
    nameCount: 2,
    rows: predictions.flatMap((prediction) =>
      prediction.points.map(({ label, given, probabilities, low, high }) => [
        predictionName(prediction),
        given === null ? label : `${label}, where ${prediction.across} is ${given}`,
        ...categories.map((at) => {
          const interval = Number.isNaN(low[at])
            ? ''
            : ` (${percent(low[at], 1)} to ${percent(high[at], 1)})`;
          return percent(probabilities[at], 1) + interval;
        }),
      ]),
    ),
    footnote: 'Predictive margins, with intervals by the delta method on the log odds.',
  };
}

export function changesSection(
  study: StudyResult,
  lines = [...study.averageChanges, ...study.changesAcross],
): Section {
  return {
    title: 'Average change in probability',
    hint: 'How much a category’s probability moves, averaged over the rows: for one more unit of a number, or for a value in place of its baseline. 0.05 is five points in a hundred.',
    headings: ['Category', 'Column', 'Change', 'Std. error', '95% low', '95% high'],
    nameCount: 2,
    rows: shownCategories(study).flatMap((at) =>
      lines.map((line) => {
        const figures = [line.changes, line.standardErrors, line.low, line.high].map((list) => list[at]);
        const texts = alikeTexts(figures.filter((value) => !Number.isNaN(value)));
        return [
          study.classes[at],
          lineName(study, line),
          ...figures.map((_, place) => texts[place] ?? NO_FIGURE),
        ];
      }),
    ),
    footnote: 'Average marginal effects, with intervals by the delta method.',
  };
}
