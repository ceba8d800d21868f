/** The lines of the odds ratios in words. */
import { dateText } from '../../table/dates';
import { figure, fixed, listed, quoted } from '../../words/format';
import { CLEAR } from '../p-values';
import type {
  Coefficient,
  Comparison,
  Estimates,
  Given,
  Line,
  StatisticalTable,
  StudyResult,
  TableTerm,
} from '../result';
import { pWords, ratioText } from './numbers';

/** A line of any of the study's tables. */
type AnyLine = Line & { against?: string | null; given?: Given | null };

export function termOf({ columns }: StatisticalTable, name: string | null): TableTerm | undefined {
  return columns.find((term) => term.name === name);
}

/** A term's name within a sentence. */
export function phraseOf(table: StatisticalTable, name: string): string {
  const term = termOf(table, name);
  if (term?.kind === 'interaction') return `the interaction of ${term.columns.map(quoted).join(' and ')}`;
  if (term?.kind === 'curve') return `the curve in ${quoted(term.column)}`;
  return term?.kind === 'other' ? name : quoted(name);
}

/** A term's name in a table. */
export function termName(table: StatisticalTable, name: string): string {
  const term = termOf(table, name);
  return term?.kind === 'interaction' ? term.columns.join(' × ') : name;
}

export const isCurved = ({ columns }: StatisticalTable, name: string | null): boolean =>
  columns.some((term) => term.kind === 'curve' && term.column === name);

/** The main effects that share an interaction with a column. */
export function partnersOf(table: StatisticalTable, name: string | null): TableTerm[] {
  return table.columns
    .flatMap((term) =>
      term.kind === 'interaction' && term.columns.some((own) => own === name) ? term.columns : [],
    )
    .flatMap((other) => (other === name ? [] : (termOf(table, other) ?? [])));
}

/** Where a coefficient holds, if its column has an interaction: "sex is female". */
function conditionOf(table: StatisticalTable, line: AnyLine): string {
  // A comparison along a curve holds the other column at its typical value, where a coefficient holds it at 0.
  function heldAt(term: TableTerm): string {
    if (term.kind === 'category') return term.baseline;
    if ('given' in line) return 'at its median';
    return term.kind === 'date' ? dateText(term.firstDay) : '0';
  }
  const partners = line.given ? [] : partnersOf(table, line.column);
  return listed(partners.map((term) => `${term.name} is ${heldAt(term)}`));
}

/** "ses: high vs low". With `step`, a number's line says how many units it stands for. */
export function lineName(table: StatisticalTable, line: AnyLine, step = 1): string {
  const term = termOf(table, line.column);
  if (!term) return 'Intercept';
  const name = termName(table, term.name);
  const against = line.against ?? ('baseline' in term ? term.baseline : null);
  const unit = term.kind === 'date' ? term.unit : step === 1 ? null : figure(step);
  const own =
    line.level === null
      ? `${name}${unit ? `, per ${unit}` : ''}`
      : `${name}: ${line.level}${against === null ? '' : ` vs ${against}`}${step === 1 ? '' : `, per ${figure(step)}`}`;
  return line.given ? `${own}, where ${line.given.column} is ${line.given.value}` : own;
}

/** The same for a coefficient of the whole model, which in an interaction holds only at one value of the other column. */
export function adjustedName(table: StatisticalTable, line: AnyLine, step = 1): string {
  const condition = conditionOf(table, line);
  return `${lineName(table, line, step)}${condition && `, where ${condition}`}`;
}

/** "general vs academic" */
export const equationName = ({ reference, target }: StatisticalTable, name: string | null): string =>
  name === null ? `Higher ${target}` : `${name} vs ${reference}`;

/** What an odds ratio multiplies. */
export const oddsPhrase = ({ reference, target }: StatisticalTable, name: string | null): string =>
  name === null || reference === null
    ? `the odds of a higher ${quoted(target)}`
    : `the odds of ${quoted(name)} rather than ${quoted(reference)}`;

/** The odds ratios that a reader wants: no intercept, and for a curved column some values against its median. */
export function oddsLines(
  table: StatisticalTable,
  { coefficients, comparisons }: Omit<Estimates, 'method'>,
): (Coefficient | Comparison)[] {
  return coefficients.flatMap((line) => {
    if (line.column === null || termOf(table, line.column)?.kind === 'curve') return [];
    if (!isCurved(table, line.column)) return line;
    return comparisons.filter(
      ({ given, column, class: name }) => !given && column === line.column && name === line.class,
    );
  });
}

/** The lines of a plot. A column of an interaction has no one odds ratio, so those at the other column's values stand in. */
export function plottedLines(table: StatisticalTable): (Coefficient | Comparison)[] {
  const across = table.comparisons.filter(({ given }) => given !== null);
  const isCrossed = (name: string | null) =>
    across.some(({ column }) => column === name) || termOf(table, name)?.kind === 'interaction';
  return [...oddsLines(table, table).filter(({ column }) => !isCrossed(column)), ...across];
}

/** The units of its column that a line is shown for. An interaction's are those of its numbers together. */
function stepOf(table: StatisticalTable, line: AnyLine): number {
  const term = termOf(table, line.column);
  const stepOfColumn = (name: string) => stepOf(table, { column: name, level: null });
  if (term?.kind === 'interaction') return stepOfColumn(term.columns[0]) * stepOfColumn(term.columns[1]);
  return term?.kind === 'number' && line.level === null ? term.step : 1;
}

/** A line's estimate and 95% interval as log odds ratios, for a readable step of its column. */
export function readableEffect(table: StatisticalTable, line: Coefficient) {
  const step = stepOf(table, line);
  const [estimate, low, high] = [line.estimate, line.interval.low, line.interval.high].map(
    (value) => value * step,
  );
  // A third decimal where two would hide the interval's width, or on which side of 1 it ends.
  const decimals = high - low < 0.1 || Math.min(Math.abs(low), Math.abs(high)) < 0.005 ? 3 : 2;
  const text = (value: number) => {
    if (value < -6 || value > 13) return ratioText(value, 1);
    return Math.abs(value) > Math.LN10
      ? figure(Math.exp(value), value < 0 ? 2 : 3)
      : fixed(Math.exp(value), decimals);
  };
  const words = { ratio: text(estimate), interval: `${text(low)} to ${text(high)}` };
  return { step, estimate, low, high, clear: line.interval.p < CLEAR, words };
}

function subjectOf(table: StatisticalTable, term: TableTerm, line: AnyLine, step: number): string {
  const name = phraseOf(table, term.name);
  const against = line.against ?? ('baseline' in term ? term.baseline : null);
  if (line.level !== null && against !== null)
    return `Having ${quoted(line.level)} instead of ${quoted(against)} in ${name}`;
  if (term.kind === 'picks') return `Having ${quoted(line.level ?? '')} among the answers in ${name}`;
  if (term.kind === 'date') return `Each ${term.unit} later in ${name}`;
  const feature = line.level === null ? name : `${quoted(line.level)} in ${name}`;
  return `Each extra ${step === 1 ? 'unit' : figure(step)} of ${feature}`;
}

/** What the checks have against a column's straight line. */
export function caveatOf({ checks = [] }: Partial<StudyResult>, column: string | null): string | null {
  for (const check of checks) {
    if (check.name === 'influence' && check.found.some((one) => one.column === column))
      return 'It rests on a row or a few, so it is not to be trusted.';
    if (check.name === 'straightness' && check.columns.some((one) => one.bent && one.column === column))
      return 'The link is curved, so this straight line misleads.';
  }
  return null;
}

export function lineSentence(table: StatisticalTable, line: Coefficient | Comparison): string {
  const term = termOf(table, line.column);
  const { step, clear, words } = readableEffect(table, line);
  const odds = oddsPhrase(table, line.class);
  if (!term)
    return `With every number at 0 and every other column at its baseline, ${odds} are ${words.ratio} to 1.`;
  const cited = `by ${words.ratio} (95% interval ${words.interval}, ${pWords(line.interval.p)}).`;
  const doubt = caveatOf(table, term.name) ?? (clear ? null : 'These rows cannot tell that from no effect.');
  const end = doubt ? `${cited} ${doubt}` : cited;
  if (term.kind === 'curve' || (isCurved(table, term.name) && line.level === null))
    return `This is one part of a curve, and means nothing alone.`;
  if (term.kind === 'interaction') {
    const [first, second] = term.columns.map(quoted);
    const which = line.level === null ? '' : ` for ${quoted(line.level)}`;
    return `The odds ratio of ${first} changes with ${second}${which}: for ${odds}, it is multiplied ${end}`;
  }
  const given = 'given' in line && line.given;
  const condition = given ? `${given.column} is ${given.value}` : conditionOf(table, line);
  return `${subjectOf(table, term, line, step)}${condition && `, where ${condition},`} multiplies ${odds} ${end}`;
}
