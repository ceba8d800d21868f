/** The checks' verdicts, and the figures behind them. */
import { count, fixed } from '../../words/format';
import { rowWords } from '../checks/words';
import type { Check, ChiSquare } from '../checks/result';
import { BENT } from '../p-values';
import type { StudyResult } from '../result';
import { termName } from './lines';
import { pText, pWords } from './numbers';
import type { Section } from './section';

export const checkNames: Record<Check['name'], string> = {
  straightness: 'Straight lines',
  collinearity: 'Overlap between columns',
  influence: 'Influential rows',
  'goodness-of-fit': 'Goodness of fit',
  'rows-per-estimate': 'Rows per estimate',
  'proportional-odds': 'Proportional odds',
};

export const verdictNames: Record<Check['verdict'], string> = {
  fine: 'Fine',
  concern: 'Needs a look',
  'not-run': 'Not tested',
};

export function checksSection({ checks }: StudyResult): Section {
  return {
    title: 'Checks',
    hint: 'Whether the model’s assumptions hold for these rows.',
    headings: ['Check', 'Verdict', 'Finding'],
    nameCount: 3,
    rows: checks.map(({ name, verdict, message }) => [checkNames[name], verdictNames[verdict], message]),
    footnote: '',
  };
}

const testCells = ({ chiSquare, df, p }: ChiSquare) => [fixed(chiSquare, 2), count(df), pText(p)];

function figuresOf(study: StudyResult, check: Check): Omit<Section, 'title' | 'nameCount'> | null {
  switch (check.name) {
    case 'straightness':
      return {
        hint: 'Whether a curve would fit better than each number’s straight line.',
        headings: ['Column', 'Chi-square', 'df', 'p'],
        rows: check.columns.map((test) => [test.column, ...testCells(test)]),
        footnote: `Score tests of a natural cubic spline against the straight line. A column counts as bent where p is below ${fixed(BENT, 2)} divided by the number of columns tested.`,
      };
    case 'collinearity':
      return {
        hint: 'How many times larger an estimate’s variance is than if its column had nothing in common with the others. Above 10 is the usual sign of trouble.',
        headings: ['Column', 'GVIF', 'df', 'VIF for each estimate'],
        rows: check.columns.map(({ column, gvif, df, perEstimate }) => [
          column,
          fixed(gvif, 2),
          count(df),
          fixed(perEstimate, 2),
        ]),
        footnote:
          'Fox and Monette’s generalised variance inflation factor (GVIF) among the main effects, and its df-th root.',
      };
    case 'influence':
      return {
        hint: 'How far an estimate moves when the model is fitted again without these rows, and its column’s test in that fit.',
        headings: ['Column and rows', 'Shift in standard errors', 'Chi-square without', 'df', 'p'],
        rows: check.found.map(({ column, rows, shift, without }) => [
          `${termName(study, column)}: ${rowWords(rows)}`,
          fixed(shift, 2),
          ...testCells(without),
        ]),
        footnote: '',
      };
    case 'goodness-of-fit':
      return (
        check.test && {
          hint: 'The rows in groups by what the model expects of them: how many had each category, and in brackets how many it expected.',
          headings: ['Group', 'Rows', ...study.classes],
          rows: check.groups.map(({ observations, observed, expected }, group) => [
            ...[count(group + 1), count(observations)],
            ...observed.map((amount, at) => `${count(amount)} (${fixed(expected[at], 1)})`),
          ]),
          footnote: `${study.classes.length > 2 ? `Fagerland and Hosmer’s ${study.ordered ? 'ordinal' : 'multinomial'} form of the ` : ''}Hosmer–Lemeshow test: χ²(${check.test.df}) = ${fixed(check.test.chiSquare, 2)}, ${pWords(check.test.p)}.`,
        }
      );
    case 'proportional-odds':
      return (
        check.test && {
          hint: 'Whether each column’s odds ratio is the same wherever the scale is cut in two.',
          headings: ['Column', 'Chi-square', 'df', 'p'],
          rows: [
            ['All columns together', ...testCells(check.test)],
            ...check.columns.map((test) => [termName(study, test.column), ...testCells(test)]),
          ],
          footnote:
            check.cuts < study.classes.length - 1
              ? `Brant’s test, on the ${count(check.cuts)} of ${count(study.classes.length - 1)} cuts that have enough rows on both sides.`
              : 'Brant’s test.',
        }
      );
    case 'rows-per-estimate':
      return null;
  }
}

/** Null where the verdict says it all. */
export function checkSection(study: StudyResult, check: Check): Section | null {
  const figures = figuresOf(study, check);
  return figures && figures.rows.length > 0
    ? { title: checkNames[check.name], nameCount: 1, ...figures }
    : null;
}
