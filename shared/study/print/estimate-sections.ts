/** The tables of odds ratios and estimates. */
import { fixed, listed, quoted } from '../../words/format';
import type { Coefficient, Comparison, StatisticalTable, StudyResult } from '../result';
import { checkNamed, methodWords } from './headline';
import { adjustedName, equationName, lineName, oddsLines, partnersOf, readableEffect } from './lines';
import { decimalText, pText, ratioText } from './numbers';
import { type Section, sentences } from './section';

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
export function warningOf(study: StudyResult): string {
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
