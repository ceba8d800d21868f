/** The items of a scale: how their answers are scored, where the scale ends, and how well they agree. */
import { answerFormula, itemFormula } from '../../formula/forms';
import { itemsAgainst, type Reliability, reliabilityOf } from '../../formula/reliability';
import { numberOf } from '../../formula/value';
import { Problem } from '../../problem';
import { codingOf } from '../../table/coding';
import { type Definition, type Form, MOST_STEPS } from '../../table/computed';
import { evidentOrder } from '../../table/evident-order';
import { spellingKey } from '../../table/spellings';
import { extentOf } from '../../table/summary';
import { listed, quoted } from '../../words/format';
import { categoryOrder } from '../category-order';
import type { Table } from '../table';
import { evaluatorFor } from './compute';

type Items = Form<'scale' | 'reverse'>;

/** NaN for a blank or a word. */
function numbersFrom(table: Table, formula: string, rows: readonly number[]): Float64Array {
  const evaluate = evaluatorFor(table, { is: 'formula', formula });
  const numbers = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) numbers[at] = numberOf(evaluate(rows[at])) ?? NaN;
  return numbers;
}

const answersTo = (table: Table, form: Items, rows: readonly number[]) =>
  form.columns.map((column) => extentOf(numbersFrom(table, answerFormula(form, column), rows)));

/** Items that hold words are scored together, so that a step which one item lacks moves none of its others. */
function stepsOf(table: Table, columns: readonly string[]): string[][] {
  const text = columns.find((name) => table.kind(name) !== 'category');
  if (text !== undefined)
    throw new Problem(
      'not-a-scale',
      `Some items hold words, but ${quoted(text)} is not a category column like them.`,
    );
  const levels = columns.flatMap((name) => table.categories(name).levels);
  const names = [...new Map(levels.map((name) => [spellingKey(name), name])).values()];
  const whole = columns
    .map((name) => categoryOrder(table, name)?.levels)
    .find((order) => order?.length === names.length);
  const steps = whole ?? evidentOrder(names);
  if (steps && steps.length <= MOST_STEPS) return steps.map((name) => [name]);
  throw new Problem(
    'not-a-scale',
    `These answers are not the steps of one scale: ${listed(names.map(quoted), 8)}. Make any such as “Don’t know” blank, or give an item’s order under “Rename, merge, order…”.`,
  );
}

/** The codes that a file labels and that do not count as blank. */
function labelledAnswers(table: Table, name: string): number[] {
  const guess = table.guess(name);
  const coding = codingOf(table.rule(name), guess && { ...guess, holdsLabels: false });
  return guess?.declared?.valueLabels?.flatMap(([code]) => (coding?.isBlank(code) ? [] : Number(code))) ?? [];
}

/** The ends are those of the file's labels where it has any, since nobody may have given the lowest answer. */
export function withScale(table: Table, given: Items, rows: readonly number[]): Items {
  const asNumbers = answersTo(table, { ...given, steps: undefined }, rows);
  const holdsWords = given.columns.some(
    (name, at) => asNumbers[at].min === null && table.kind(name) !== 'number',
  );
  const steps = holdsWords ? (given.steps ?? stepsOf(table, given.columns)) : undefined;
  const ends = steps
    ? [1, steps.length]
    : asNumbers.flatMap(({ min, max }) => (min === null || max === null ? [] : [min, max]));
  const labelled = new Set(given.columns.flatMap((name) => labelledAnswers(table, name)));
  let [low, high] = ends.length > 0 ? [Math.min(...ends), Math.max(...ends)] : [0, 0];
  while (!steps && labelled.has(low - 1)) low--;
  while (!steps && labelled.has(high + 1)) high++;
  return { ...given, steps, low: given.low ?? low, high: given.high ?? high };
}

export function itemWarnings(table: Table, form: Items, rows: readonly number[]): string[] {
  const { low = 0, high = 0, columns } = form;
  const reversed = form.is === 'scale' ? form.reversed : columns;
  const answers = answersTo(table, form, rows);
  const outside = columns.filter(
    (name, at) =>
      reversed.includes(name) && ((answers[at].min ?? low) < low || (answers[at].max ?? high) > high),
  );
  const labelled = columns.flatMap((name) => labelledAnswers(table, name));
  const isApart =
    labelled.includes(high) && labelled.length > 2 * columns.length && !labelled.includes(high - 1);
  return [
    ...(outside.length > 0 ? [`${listed(outside.map(quoted))} has answers outside ${low} to ${high}.`] : []),
    ...(isApart
      ? [
          `The code ${high} lies apart from the others. If it means “no answer”, put it under Also blank first.`,
        ]
      : []),
  ];
}

export interface ScaleReliability extends Reliability {
  /** The items that run against the others as they stand, reversed or not. */
  against: string[];
}

export function scaleReliability(
  table: Table,
  form: Definition,
  rows: readonly number[],
): ScaleReliability | null {
  if (form.is !== 'scale' || !form.columns.every((name) => table.has(name))) return null;
  const answers = form.columns.map((name) => numbersFrom(table, itemFormula(form, name), rows));
  const reliability = reliabilityOf(answers);
  return reliability && { ...reliability, against: itemsAgainst(answers).map((at) => form.columns[at]) };
}
