/** The tables of tests, blocks and fit. */
import { count, fixed, listed } from '../../words/format';
import type { FitFigures, StatisticalTable, StudyResult, Test } from '../result';
import { warningOf } from './estimate-sections';
import { termName } from './lines';
import { NO_FIGURE, pText } from './numbers';
import { type Section, sentences } from './section';

export const testNames: Record<Test['kind'], string> = {
  'likelihood-ratio': 'likelihood-ratio',
  'penalised-likelihood-ratio': 'penalised likelihood-ratio',
  wald: 'Wald',
};

const testCells = ({ chiSquare, df, p }: Test) => [
  Number.isNaN(p) ? NO_FIGURE : fixed(chiSquare, 3),
  count(df),
  pText(p),
];

function kindsNote(table: StatisticalTable, tests: Test[]): string {
  const kinds = [...new Set(tests.map(({ kind }) => testNames[kind]))];
  return `These are ${kinds.join(' and ')} tests${table.group ? ', with p from an F distribution that allows for the number of groups' : ''}.`;
}

/** Null for a single block. */
export function blocksSection(study: StudyResult): Section | null {
  const { blocks, fit } = study;
  if (blocks.length < 2) return null;
  return {
    title: 'Blocks',
    hint: 'Each model adds a block of columns to the one before it. The change in chi-square says how much the block adds, and p is how often chance alone would add as much.',
    headings: [
      'Model',
      'Change in chi-square',
      'df',
      'p',
      ...(fit ? ['Deviance', 'AIC', 'Nagelkerke R²'] : []),
    ],
    nameCount: 1,
    rows: blocks.map((block, at) => [
      `${at + 1}: ${at > 0 ? 'adds ' : ''}${listed(
        block.columns.map((name) => termName(study, name)),
        8,
      )}`,
      ...testCells(block),
      ...(block.fit
        ? [block.fit.deviance, block.fit.aic, block.fit.nagelkerke].map((value) => fixed(value, 3))
        : []),
    ]),
    footnote: `All models stand on the same ${count(study.observations)} observations. ${kindsNote(study, blocks)}`,
  };
}

export function testsSection(study: StudyResult): Section {
  const { modelTest, tests, columns } = study;
  const isMixed = new Set([modelTest, ...tests].map(({ kind }) => kind)).size > 1;
  const line = (name: string, test: Test) => [
    isMixed && test.kind === 'wald' ? `${name} (Wald)` : name,
    ...testCells(test),
  ];
  const has = (kind: string) => columns.some((term) => term.kind === kind);
  return {
    title: 'Tests',
    hint: 'Whether a column adds anything to the others, over all its values and all categories. p is how often chance alone would give so large a chi-square; df is the number of estimates that the column brings.',
    headings: ['Column', 'Chi-square', 'df', 'p'],
    nameCount: 1,
    rows: [
      line('All columns together', modelTest),
      ...tests.map((test) => line(termName(study, test.column), test)),
    ],
    footnote: sentences(
      kindsNote(study, [modelTest, ...tests]),
      has('curve') && 'A curved column is tested as a whole, and its curve against the straight line.',
      has('interaction') && 'A column is tested in the model without its interactions.',
      warningOf(study),
    ),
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
export function fitSection({ fit, observations, method, group }: StatisticalTable): Section | null {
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
    footnote: sentences(
      method === 'firth' && 'From the plain likelihood at Firth’s estimates.',
      group && 'These figures take rows as independent.',
    ),
  };
}
