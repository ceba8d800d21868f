/** Figures and tables as the APA's manual has them. */
import { pText } from '../study/print/numbers';
import type { Section } from '../study/print/section';
import { fixed } from '../words/format';

/** A figure that cannot pass 1 has no 0 before its decimal mark. */
export const withoutZero = (text: string): string => text.replace(/(^|\s)0(?=[.,]\d)/, '$1');

export const apaP = (p: number): string => `p ${p < 0.001 ? '' : '= '}${withoutZero(pText(p))}`;

/** "[1.20, 2.31]" from "1.20 to 2.31". A semicolon parts figures that have a decimal comma. */
export function bracketed(interval: string): string {
  const separator = fixed(0.5, 1).includes(',') ? ';' : ',';
  return interval.replace(/^(\S+) to (\S+)/, `[$1${separator} $2]`);
}

export const apaTest = ({ chiSquare, df, p }: { chiSquare: number; df: number; p: number }): string =>
  `χ²(${df}) = ${fixed(chiSquare, 2)}, ${apaP(p)}`;

const headingNames = new Map([
  ['95% interval', '95% CI'],
  ['Figure', 'Characteristic'],
  ['Column', 'Predictor'],
  ['Crude', 'Crude OR'],
  ['Adjusted', 'Adjusted OR'],
  ['Odds ratio', 'OR'],
  ['Estimate', 'B'],
  ['Std. error', 'SE'],
  ['Chi-square', 'χ²'],
  ['Change in chi-square', 'Δχ²'],
]);

/** Some of the screen's titles say too little in a document, and some tables leave their brackets to a hint. */
const captions = new Map([
  ['Tests', { title: 'Tests of the model and of each term', note: '' }],
  ['Blocks', { title: 'Tests of the blocks', note: '' }],
  ['Rows used', { title: 'Rows lost at each step', note: '' }],
  ['Estimates', { title: 'Coefficients of the whole model', note: 'B = log odds ratio for one unit.' }],
  ['Odds ratios', { title: 'Odds ratios', note: 'OR = odds ratio; CI = confidence interval.' }],
  [
    'Odds ratios by block',
    { title: 'Odds ratios by block', note: '95% confidence intervals are in parentheses.' },
  ],
  [
    'Predicted probabilities',
    { title: 'Predicted probabilities', note: '95% confidence intervals are in parentheses.' },
  ],
  [
    'Check of goodness of fit',
    { title: 'Check of goodness of fit', note: 'Expected counts are in parentheses.' },
  ],
]);

export function apaTable(section: Section): Section {
  const { title, headings, nameCount, rows, footnote } = section;
  const caption = captions.get(title) ?? { title, note: '' };
  const cellOf = (cell: string, at: number) => {
    if (at < nameCount) return cell;
    if (headings[at] === 'p' || headings[at].endsWith('R²')) return withoutZero(cell);
    return (headings[at] === '95% interval' ? bracketed(cell) : cell).replace(/(^|[\s([])-(?=\d)/g, '$1−');
  };
  return {
    ...section,
    title: caption.title,
    headings: headings.map((heading) => headingNames.get(heading) ?? heading),
    rows: rows.map((cells) => cells.map(cellOf)),
    footnote: `${caption.note} ${footnote}`.trim().replace(/\bp ([=<]) 0(?=[.,])/g, 'p $1 '),
  };
}
