/** What a reader must know of how a table was made. */
import type { Note } from '../note';
import { dateText } from '../table/dates';
import { capitalised, count, listed, plural, quoted } from '../words/format';
import type { StudyTerm } from './design/terms';
import { dateScale } from './design/units';
import type { Groups } from './study';

export const firthNote: Note = {
  code: 'firth',
  message:
    'Where a column rules a category in or out without fail (separation), the usual estimates are infinite. This table gives Firth’s bias-reduced fit instead. The odds ratios of such lines are rough; their intervals and tests are the better guide.',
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

export const crudeNote: Note = {
  code: 'no-crude',
  message: 'Crude odds ratios are left out, since a model for each column would take too long.',
};

export function fewGroupsNote({ name, count: groups }: Groups): Note {
  const message = `The ${plural(groups, 'group')} of ${quoted(name)} are too few to test ${count(groups)} estimates or more at once, so some tests are left out.`;
  return { code: 'few-groups', message, column: name };
}

export function averagedNote(rows: number, changeRows: number, predictionRows: number): Note {
  const over = (some: number) => (some < rows ? `${count(some)} evenly spread rows` : 'all rows');
  const message = `To save time, predicted probabilities are averaged over ${over(predictionRows)}, and their changes over ${over(changeRows)}.`;
  return { code: 'averaged-sample', message };
}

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

/** A main effect cannot be read alone where other terms move with its column. Curves and interactions have their own lines for that. */
export function sharedColumnNotes(terms: StudyTerm[]): Note[] {
  const further = terms.filter(
    ({ column, learned }) => !column && !['spline', 'interaction', 'picks'].includes(learned.shape),
  );
  return terms.flatMap(({ column, name, phrase }) => {
    const others = column ? further.filter(({ learned }) => learned.columns.includes(name)) : [];
    if (others.length === 0) return [];
    const message = `${phrase} also enters through ${listed(others.map((other) => other.phrase))}, so its own odds ratios and test are only a part of its effect.`;
    return { code: 'shared-column', message, column: name };
  });
}
