/** Table 1, and what became of the sheet's rows. */
import { clamp } from '../../clamp';
import { dateText } from '../../table/dates';
import { count, fixed, listed, percent, quoted } from '../../words/format';
import type { DescribedColumn, DescribedNumber, LineTest, RowStep } from '../describe/result';
import type { StudyResult } from '../result';
import { NO_FIGURE, pText } from './numbers';
import { type Section, sentences } from './section';

export const lineTestNames: Record<LineTest['kind'], string> = {
  'welch-t': 'Welch’s t test',
  'welch-anova': 'Welch’s analysis of variance',
  'mann-whitney': 'the Mann–Whitney test',
  'kruskal-wallis': 'the Kruskal–Wallis test',
  'chi-square': 'Pearson’s chi-square test',
  fisher: 'Fisher’s exact test',
  'fisher-simulated': 'Fisher’s test from simulated tables',
  wald: 'the Wald test of each column’s crude model',
};

function statisticText({ kind, statistic, df }: LineTest): string {
  if (statistic === null) return 'Fisher';
  if (kind === 'mann-whitney') return `z = ${fixed(Math.sqrt(statistic), 2)}`;
  const symbols: Partial<typeof lineTestNames> = {
    'welch-t': 't',
    'welch-anova': 'F',
    'kruskal-wallis': 'H',
  };
  const degrees = df.map((each) => (Number.isInteger(each) ? String(each) : fixed(each, 1)));
  return `${symbols[kind] ?? 'χ²'}(${degrees.join(', ')}) = ${fixed(statistic, 2)}`;
}

/** With the decimals that give the column's spread two or three digits. */
function numberCells({ kind, summary, figures }: DescribedNumber): string[] {
  const all = figures[figures.length - 1];
  const spread = (summary === 'median' && all.upperQuartile - all.lowerQuartile) || all.sd || 1;
  const decimals = clamp((spread < 1 ? 1 : 2) - Math.floor(Math.log10(spread)), 0, 12);
  const text = (value: number) =>
    Number.isNaN(value) ? NO_FIGURE : kind === 'date' ? dateText(Math.floor(value)) : fixed(value, decimals);
  return figures.map(({ observations, mean, sd, median, lowerQuartile, upperQuartile }) => {
    if (observations === 0) return NO_FIGURE;
    return summary === 'mean'
      ? `${text(mean)} (${text(sd)})`
      : `${text(median)} (${text(lowerQuartile)} to ${text(upperQuartile)})`;
  });
}

function linesOf(column: DescribedColumn, observations: number[]): string[][] {
  const blanks = column.blanks.some((blank) => blank > 0) ? [['Blank', ...column.blanks.map(count)]] : [];
  if (column.kind !== 'category')
    return [
      [column.summary === 'mean' ? 'Mean (SD)' : 'Median (quartiles)', ...numberCells(column)],
      ...blanks,
    ];
  const cell = (amount: number, at: number) => {
    const filled = observations[at] - column.blanks[at];
    return filled > 1e-9 ? `${count(amount)} (${percent(Math.min(1, amount / filled), 1)})` : NO_FIGURE;
  };
  return [...column.levels.map((level, at) => [level, ...column.counts[at].map(cell)]), ...blanks];
}

export function describeSection({ description, target, weighting }: StudyResult): Section {
  const { classes, observations, columns } = description;
  const kinds = [...new Set(columns.flatMap(({ test }) => test?.kind ?? []))];
  return {
    title: `The sample, by ${target}`,
    hint: 'Table 1 of a paper. A number has its mean and standard deviation (SD), or if it is skewed its median and quartiles. p is how often chance alone would make the categories differ so much in that column, with no other column held equal.',
    headings: [
      'Column',
      'Figure',
      ...[...classes, 'All'].map((name, at) => `${name} (n = ${count(observations[at])})`),
      'Test',
      'p',
    ],
    nameCount: 2,
    rows: columns.flatMap((column) =>
      linesOf(column, observations).map((cells, at) => {
        const test = at === 0 && column.test && !Number.isNaN(column.test.p) ? column.test : null;
        return [column.column, ...cells, ...(test ? [statisticText(test), pText(test.p)] : ['', ''])];
      }),
    ),
    footnote: sentences(
      `All rows with a value in ${quoted(target)}${weighting === 'survey' ? ', by their survey weights' : ''}.`,
      columns.some(({ kind }) => kind === 'category') && 'Percentages are of the filled cells.',
      kinds.length > 0 &&
        `p is from ${listed(
          kinds.map((kind) => lineTestNames[kind]),
          kinds.length,
          'or',
        )}.`,
    ),
  };
}

function stepName({ target, weight }: StudyResult, { reason, column }: RowStep): string {
  if (reason === 'left-out') return 'Left out on Data';
  if (reason === 'no-weight') return `Blank or 0 in ${weight}`;
  return `Blank in ${column ?? target}`;
}

export function rowsSection(study: StudyResult): Section {
  const { sheetRows, steps } = study.description;
  let left = sheetRows;
  return {
    title: 'Rows used',
    hint: 'Each row that the model does not use is counted once, under the first reason that applies. Every model here, crude or in blocks, stands on the rows that are left.',
    headings: ['Step', 'Rows lost', 'Rows left'],
    nameCount: 1,
    rows: [
      ['In the sheet', '', count(sheetRows)],
      ...steps.map((step) => [stepName(study, step), count(step.rows), count((left -= step.rows))]),
    ],
    footnote: '',
  };
}
