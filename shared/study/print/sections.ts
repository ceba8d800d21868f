/** The statistical table as ready-made text, the same for the screen, the clipboard, the command and the report. */
import { count, fixed, plural, quoted } from '../../words/format';
import { Z_95 } from '../p-values';
import type { FitFigures, StatisticalTable, Test } from '../result';
import { lineName } from './lines';
import { alikeTexts, decimalText, pText, ratioText } from './numbers';

export interface Section {
  title: string;
  /** What the figures mean. */
  hint: string;
  headings: string[];
  /** So many cells at the start of a row are names. The rest are figures. */
  nameCount: number;
  rows: string[][];
  footnote: string;
}

const testNames: Record<Test['kind'], string> = {
  'likelihood-ratio': 'likelihood-ratio',
  'penalised-likelihood-ratio': 'penalised likelihood-ratio',
  wald: 'Wald',
};

export function methodWords({
  method,
  classes,
  weighting,
  observations,
  reference,
}: StatisticalTable): string {
  const model = classes.length > 2 ? 'Multinomial logistic regression' : 'Logistic regression';
  const fit = method === 'firth' ? 'Firth’s penalised likelihood' : 'maximum likelihood';
  const weights = {
    none: '',
    counts: ' (from counts)',
    survey: ', with survey weights and robust standard errors',
  };
  return `${model} by ${fit}, on ${plural(observations, 'observation')}${weights[weighting]}. The reference category is ${quoted(reference)}.`;
}

/** With `lines`, only those. */
export function estimatesSection(table: StatisticalTable, lines = table.coefficients): Section {
  return {
    title: 'Estimates',
    hint: 'The estimate is the change in log odds against the reference category, with the other columns held equal; the odds ratio is the same as a multiplier. z is the estimate over its standard error, and Wald is its square. p is how often chance alone would give so large a z.',
    headings: [
      'Category',
      'Column',
      'Estimate',
      'Std. error',
      'z',
      'Wald',
      'p',
      'Odds ratio',
      '95% low',
      '95% high',
    ],
    nameCount: 2,
    rows: lines.map((line) => {
      const { estimate, standardError } = line;
      return [
        `${line.class} vs ${table.reference}`,
        lineName(table, line),
        ...[decimalText(estimate, standardError), decimalText(standardError)],
        ...[fixed(Math.abs(line.z) < 0.005 ? 0 : line.z, 2), fixed(line.wald, 2), pText(line.p)],
        ...[0, -Z_95, Z_95].map((reach) => ratioText(estimate + reach * standardError, standardError)),
      ];
    }),
    footnote: methodWords(table),
  };
}

export function testsSection({ modelTest, tests }: StatisticalTable): Section {
  const all = [...(modelTest ? [{ ...modelTest, column: 'All columns together' }] : []), ...tests];
  const kinds = [...new Set(all.map(({ kind }) => kind))];
  return {
    title: 'Tests',
    hint: 'Whether a column adds anything to the others, over all its values and all categories. p is how often chance alone would give so large a chi-square; df is the number of estimates that the column brings.',
    headings: ['Column', 'Chi-square', 'df', 'p'],
    nameCount: 1,
    rows: all.map(({ column, kind, chiSquare, df, p }) => [
      kinds.length > 1 && kind === 'wald' ? `${column} (Wald)` : column,
      ...[fixed(chiSquare, 3), count(df), pText(p)],
    ]),
    footnote: `These are ${kinds.map((kind) => testNames[kind]).join(' and ')} tests.`,
  };
}

const fitNames: [keyof FitFigures, string][] = [
  ['logLikelihood', 'Log-likelihood'],
  ['nullLogLikelihood', 'Log-likelihood with no columns'],
  ['deviance', 'Deviance (−2 log-likelihood)'],
  ['aic', 'AIC'],
  ['bic', 'BIC'],
  ['mcFadden', 'McFadden R²'],
  ['coxSnell', 'Cox–Snell R²'],
  ['nagelkerke', 'Nagelkerke R²'],
];

/** Null under survey weights. */
export function fitSection({ fit, observations, method }: StatisticalTable): Section | null {
  if (!fit) return null;
  return {
    title: 'Fit',
    hint: 'Deviance measures misfit. AIC and BIC add a charge for each estimate: of two models on the same rows, prefer the lower. Each R² is 0 where the columns tell nothing and rises the more they tell.',
    headings: ['Figure', 'Value'],
    nameCount: 1,
    rows: [
      ['Observations', count(observations)],
      ...fitNames.map(([key, name]) => [name, fixed(fit[key], 3)]),
    ],
    footnote: method === 'firth' ? 'From the plain likelihood at Firth’s estimates.' : '',
  };
}

export function changesSection(table: StatisticalTable): Section {
  return {
    title: 'Average change in probability',
    hint: 'How much each category’s probability moves, averaged over the rows: for one more unit of a number, or for a value in place of its baseline. 0.05 is five points in a hundred. Each line adds up to 0.',
    headings: ['Column', ...table.classes],
    nameCount: 1,
    rows: table.averageChanges.map((line) => [lineName(table, line), ...alikeTexts(line.changes)]),
    footnote: 'Average marginal effects.',
  };
}

export const sectionsOf = (table: StatisticalTable): Section[] =>
  [estimatesSection(table), testsSection(table), fitSection(table), changesSection(table)].flatMap(
    (section) => section ?? [],
  );
