/** The tables of odds ratios, estimates, tests and fit. */
import { count, fixed, listed, quoted } from '../../words/format';
import type { Coefficient, Comparison, FitFigures, StatisticalTable, StudyResult, Test } from '../result';
import { checkNamed, methodWords } from './headline';
import {
  adjustedName,
  equationName,
  lineName,
  oddsLines,
  partnersOf,
  readableEffect,
  termName,
} from './lines';
import { decimalText, NO_FIGURE, pText, ratioText } from './numbers';
import { type Section, sentences } from './section';

export const testNames: Record<Test['kind'], string> = {
  'likelihood-ratio': 'likelihood-ratio',
  'penalised-likelihood-ratio': 'penalised likelihood-ratio',
  wald: 'Wald',
};

const isLikelihood = ({ interval }: Coefficient) => interval.kind === 'likelihood';

/** Marks the likelihood intervals of a table, unless all are of one kind. */
function intervalMarks(lines: Coefficient[]) {
  const [some, all] = [lines.some(isLikelihood), lines.every(isLikelihood)];
  const marked = '† Likelihood (profile) interval and p, where Wald’s would be poor.';
  return {
    mark: (line: Coefficient) => (isLikelihood(line) && !all ? ' †' : ''),
    note: some && (all ? 'Intervals and p are from the likelihood (profile).' : marked),
  };
}

/** Finds a line among another model's. */
function finderIn(lines: Coefficient[]) {
  const keyOf = (line: Coefficient) => JSON.stringify([line.class, line.column, line.level]);
  const byKey = new Map(lines.map((line) => [keyOf(line), line]));
  return (line: Coefficient) => byKey.get(keyOf(line));
}

function oddsCells(
  table: StatisticalTable,
  line: Coefficient | undefined,
  mark: (line: Coefficient) => string,
): string[] {
  if (!line) return ['', '', ''];
  const { ratio, interval } = readableEffect(table, line).words;
  return [ratio, interval + mark(line), pText(line.interval.p)];
}

/** What the checks have against the model, for a table that is read alone. */
function warningOf(study: StudyResult): string {
  const bent = checkNamed(study, 'straightness')?.columns.filter((column) => column.bent) ?? [];
  const carried = checkNamed(study, 'influence')?.found ?? [];
  const names = (some: { column: string }[]) =>
    listed([...new Set(some.map(({ column }) => quoted(column)))]);
  return sentences(
    bent.length > 0 && `A straight line does not suit ${names(bent)}.`,
    carried.length > 0 && `The figures for ${names(carried)} rest on a row or a few.`,
  );
}

/** Crude beside adjusted. */
export function oddsSection(study: StudyResult): Section {
  const lines = oddsLines(study, study);
  const isAlone = study.description.columns.length === 1;
  const crude = isAlone
    ? []
    : oddsLines(study, { coefficients: study.crude, comparisons: study.crudeComparisons });
  const crudeOf = finderIn(crude);
  const { mark, note } = intervalMarks([...lines, ...crude]);
  const hasPartner = lines.some(({ column }) => partnersOf(study, column).length > 0);
  const firth = [
    ...new Set(study.crude.flatMap(({ method, column }) => (method === 'firth' ? quoted(column ?? '') : []))),
  ];
  /** A crude odds ratio is over all rows, so it cannot share a row with one that holds at one value of another column. */
  function rowsOf(line: Coefficient): string[][] {
    const { step } = readableEffect(study, line);
    const [plain, adjusted] = [lineName(study, line, step), adjustedName(study, line, step)];
    const row = (name: string, alone?: Coefficient, withOthers?: Coefficient) => [
      ...[equationName(study, line.class), name],
      ...(crude.length > 0 ? oddsCells(study, alone, mark) : []),
      ...oddsCells(study, withOthers, mark),
    ];
    const alone = crudeOf(line);
    if (plain === adjusted || !alone) return [row(adjusted, alone, line)];
    return [row(plain, alone), row(adjusted, undefined, line)];
  }
  return {
    title: 'Odds ratios',
    hint: 'An odds ratio multiplies the odds: above 1 the category becomes likelier, and below 1 less likely. A crude one is for its column alone. An adjusted one holds the other columns equal. Both are from the same rows.',
    headings: [
      ...['Category', 'Column'],
      ...(crude.length > 0 ? ['Crude', '95% interval', 'p', 'Adjusted'] : ['Odds ratio']),
      ...['95% interval', 'p'],
    ],
    nameCount: 2,
    rows: lines.flatMap(rowsOf),
    footnote: sentences(
      methodWords(study),
      hasPartner && 'A line with × is the ratio of two odds ratios.',
      crude.length > 0 && firth.length > 0 && `The crude odds ratios of ${listed(firth)} are Firth’s.`,
      note,
      warningOf(study),
    ),
  };
}

/** Null without an interaction. */
export function interactionSection(table: StatisticalTable): Section | null {
  const lines = table.comparisons.filter((line): line is Comparison => line.given !== null);
  if (lines.length === 0) return null;
  const { mark, note } = intervalMarks(lines);
  return {
    title: 'Odds ratios across the interaction',
    hint: 'With an interaction, a column has no one odds ratio. Here is its odds ratio at each value of the other column, or at that column’s quartiles.',
    headings: ['Category', 'Column', 'Odds ratio', '95% interval', 'p'],
    nameCount: 2,
    rows: lines.map((line) => [
      equationName(table, line.class),
      lineName(table, line, readableEffect(table, line).step),
      ...oddsCells(table, line, mark),
    ]),
    footnote: sentences(
      lines.some(({ column }) => partnersOf(table, column).length > 1) &&
        'The columns of other interactions are at their baselines or medians.',
      note,
    ),
  };
}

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

/** Each block's model beside the others. Null for a single block. */
export function blockOddsSection(study: StudyResult): Section | null {
  if (study.blocks.length < 2) return null;
  const models = study.blocks.map((block) => oddsLines(study, block));
  const finders = models.map(finderIn);
  const { mark, note } = intervalMarks(models.flat());
  const hasInteraction = study.columns.some(({ kind }) => kind === 'interaction');
  return {
    title: 'Odds ratios by block',
    hint: 'How each odds ratio changes as further blocks of columns are held equal. The brackets hold 95% intervals.',
    headings: ['Category', 'Column', ...models.map((_, at) => `Model ${at + 1}`)],
    nameCount: 2,
    rows: oddsLines(study, study).map((line) => [
      equationName(study, line.class),
      lineName(study, line, readableEffect(study, line).step),
      ...finders.map((find) => {
        const own = find(line);
        const words = own && readableEffect(study, own).words;
        return words ? `${words.ratio} (${words.interval})${mark(own)}` : '';
      }),
    ]),
    footnote: sentences(
      hasInteraction &&
        `In model ${models.length}, a column of an interaction has its odds ratio at the other’s baseline, or at 0 (along a curve, at its median).`,
      note,
    ),
  };
}

export function estimatesSection(table: StatisticalTable): Section {
  const { mark, note } = intervalMarks(table.coefficients);
  const estimateCells = ({ estimate, standardError }: { estimate: number; standardError: number }) => [
    decimalText(estimate, standardError),
    decimalText(standardError),
  ];
  const thresholds = table.thresholds.map((threshold) => [
    ...['Thresholds', `${threshold.below} | ${threshold.above}`, ...estimateCells(threshold)],
    ...new Array<string>(6).fill(''),
  ]);
  const lines = table.coefficients.map((line) => [
    equationName(table, line.class),
    adjustedName(table, line) + mark(line),
    ...estimateCells(line),
    ...[fixed(Math.abs(line.z) < 0.005 ? 0 : line.z, 2), fixed(line.wald, 2), pText(line.interval.p)],
    ...[line.estimate, line.interval.low, line.interval.high].map((value) =>
      ratioText(value, line.standardError),
    ),
  ]);
  return {
    title: 'Estimates',
    hint: 'The estimate is the change in log odds for one unit, with the other columns held equal; the odds ratio is the same as a multiplier. z is the estimate over its standard error, and Wald is its square. p is how often chance alone would give so large a z.',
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
    rows: [...lines, ...thresholds],
    footnote: sentences(
      methodWords(table),
      table.columns.some(({ kind }) => kind === 'curve') &&
        'The lines of a curved column mean nothing one by one.',
      note,
    ),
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
