/** What a reader must know of how a table was made. */
import type { Note } from '../note';
import { dateText } from '../table/dates';
import { capitalised, listed } from '../words/format';
import type { StudyTerm } from './design/terms';
import { dateScale } from './design/units';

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

export function constantNote(column: string, phrase: string): Note {
  const message = `${capitalised(phrase)} is the same in every row of the table, so it is left out.`;
  return { code: 'constant-column', message, column };
}

export function dateNotes(terms: StudyTerm[]): Note[] {
  return terms.flatMap(({ column, phrase }) => {
    if (column?.kind !== 'date') return [];
    const { unit, firstDay } = dateScale(column);
    const message = `${phrase} enters as a trend, in ${unit}s since ${dateText(firstDay)}. Its month and weekday stay out of this table.`;
    return { code: 'date-trend', message, column: column.name };
  });
}

/** A main effect cannot be read alone where other terms move with its column. */
export function sharedColumnNotes(terms: StudyTerm[]): Note[] {
  const further = terms.filter(({ column }) => !column);
  return terms.flatMap(({ column, name, phrase }) => {
    const others = column ? further.filter(({ learned }) => learned.columns.includes(name)) : [];
    if (others.length === 0) return [];
    const message = `${phrase} also enters through ${listed(others.map((other) => other.phrase))}, so its own odds ratios and test are only a part of its effect.`;
    return { code: 'shared-column', message, column: name };
  });
}
