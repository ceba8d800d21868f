/** The table's lines in words. */
import { capitalised, count, figure, fixed, listed, plural, quoted } from '../../words/format';
import { Z_95 } from '../p-values';
import type { Coefficient, Line, StatisticalTable, TableTerm } from '../result';
import { pWords, ratioText } from './numbers';

/** What counts as a clear effect, in step with the 95% intervals. */
const CLEAR = 0.05;

function columnOf({ columns }: StatisticalTable, { column }: Line): TableTerm | undefined {
  return columns.find(({ name }) => name === column);
}

/** A term's name within a sentence. */
function phraseOf(table: StatisticalTable, name: string): string {
  return columnOf(table, { column: name, level: null })?.kind === 'other' ? name : quoted(name);
}

/** "ses: high vs low". With `step`, a number's line says how many units it stands for. */
export function lineName(table: StatisticalTable, line: Line, step = 1): string {
  const column = columnOf(table, line);
  if (!column) return 'Intercept';
  if (column.kind === 'category' || column.kind === 'other') {
    const named = line.level === null ? column.name : `${column.name}: ${line.level}`;
    return column.baseline === null ? named : `${named} vs ${column.baseline}`;
  }
  if (column.kind === 'date') return `${column.name}, per ${column.unit}`;
  return step === 1 ? column.name : `${column.name}, per ${figure(step)}`;
}

/** A line's estimate and 95% interval as log odds ratios, for a readable step of its column. */
export function readableEffect(table: StatisticalTable, line: Coefficient) {
  const column = columnOf(table, line);
  const step = column?.kind === 'number' ? column.step : 1;
  const [estimate, reach] = [line.estimate * step, Z_95 * line.standardError * step];
  const text = (value: number) => {
    if (Math.abs(value) > 6) return ratioText(value, 1);
    return Math.abs(value) < 0.02 ? fixed(Math.exp(value), 3) : figure(Math.exp(value), value < 0 ? 2 : 3);
  };
  const [low, high] = [estimate - reach, estimate + reach];
  const words = { ratio: text(estimate), interval: `${text(low)} to ${text(high)}` };
  return { step, estimate, low, high, clear: line.p < CLEAR, words };
}

function subjectOf(column: TableTerm, { level }: Line, step: number): string {
  const name = column.kind === 'other' ? column.name : quoted(column.name);
  if (column.kind === 'category' || column.kind === 'other') {
    const feature = level === null ? name : `${quoted(level)} in ${name}`;
    return column.baseline === null
      ? `Each extra unit of ${feature}`
      : `Having ${quoted(level ?? '')} instead of ${quoted(column.baseline)} in ${name}`;
  }
  if (column.kind === 'date') return `Each ${column.unit} later in ${name}`;
  return `Each extra ${step === 1 ? 'unit' : figure(step)} of ${name}`;
}

export function lineSentence(table: StatisticalTable, line: Coefficient): string {
  const column = columnOf(table, line);
  const { step, clear, words } = readableEffect(table, line);
  const odds = `the odds of ${quoted(line.class)} rather than ${quoted(table.reference)}`;
  if (!column)
    return `With every number at 0 and every other column at its baseline, ${odds} are ${words.ratio} to 1.`;
  const doubt = clear ? '' : ' These rows cannot tell that from no effect.';
  return `${subjectOf(column, line, step)} multiplies ${odds} by ${words.ratio} (95% interval ${words.interval}, ${pWords(line.p)}).${doubt}`;
}

/** With fewer observations than this for each estimate, finding nothing says little. */
const ENOUGH_EACH = 5;

function conclusion(table: StatisticalTable, linked: boolean): string {
  const { tests, completeRows, incompleteRows, observations, coefficients } = table;
  const target = quoted(table.target);
  if (incompleteRows > completeRows)
    return `Blanks leave only ${count(completeRows)} of ${plural(completeRows + incompleteRows, 'row')}, so this table may not speak for the sheet.`;
  if (!linked && table.notes.some(({ code }) => code === 'text-left-out')) {
    const tested = listed(
      table.columns.map(({ name }) => phraseOf(table, name)),
      4,
    );
    return `These rows show no clear link between ${tested} and ${target}. This table does not test text.`;
  }
  if (!linked)
    return observations < ENOUGH_EACH * coefficients.length
      ? `${plural(observations, 'observation')} are too few for ${plural(coefficients.length, 'estimate')} to show anything clearly.`
      : `These rows show no clear link between the columns and ${target}.`;
  const clear = tests.filter(({ p }) => p < CLEAR).sort((a, b) => a.p - b.p || b.chiSquare - a.chiSquare);
  if (clear.length === 0) return `Together the columns are linked to ${target}, but none stands out alone.`;
  const names = listed(
    clear.map(({ column }) => phraseOf(table, column)),
    4,
  );
  const others = tests.length > 1 ? ', with the other columns held equal' : '';
  return `${capitalised(names)} ${clear.length === 1 ? 'is' : 'are'} clearly linked to ${target}${others}.`;
}

/** What the table comes to, and the test of the whole model as a paper cites it. Null until the tests are in. */
export function headline(table: StatisticalTable): { lead: string; detail: string } | null {
  if (!table.modelTest) return null;
  const { chiSquare, df, p } = table.modelTest;
  return {
    lead: conclusion(table, p < CLEAR),
    detail: `The model as a whole ${p < CLEAR ? 'does' : 'is not shown to do'} better than chance: χ²(${df}) = ${fixed(chiSquare, 2)}, ${pWords(p)}.`,
  };
}
