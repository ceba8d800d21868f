/** What a reader must know of how a table was made. */
import type { Note } from '../note';
import { dateText } from '../table/dates';
import { quoted } from '../words/format';
import { isFactor } from './study/study';
import { dateScale, predictorsOf, type Term } from './study/terms';

export const firthNote: Note = {
  code: 'firth',
  message:
    'Where a column rules a category in or out without fail (separation), the usual estimates are infinite. This table gives Firth’s bias-reduced fit instead. The odds ratios and intervals of such lines are rough; the tests of the columns are the better guide.',
};

export const surveyNote: Note = {
  code: 'survey-weights',
  message:
    'The weights are survey weights, so standard errors are robust (sandwich) ones and tests are Wald tests. Likelihood figures do not apply.',
};

export const waldNote: Note = {
  code: 'wald-tests',
  message:
    'Wald tests stand in where the refits for likelihood-ratio tests would take too long or did not settle.',
};

export function dateNotes(terms: Term[]): Note[] {
  return predictorsOf(terms).flatMap((predictor) => {
    if (isFactor(predictor) || predictor.kind !== 'date') return [];
    const { unit, firstDay } = dateScale(predictor);
    const message = `${quoted(predictor.name)} enters as a trend, in ${unit}s since ${dateText(firstDay)}. Its month and weekday stay out of this table.`;
    return { code: 'date-trend', message, column: predictor.name };
  });
}
