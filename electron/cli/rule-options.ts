/** The options that say which rows a rule is for. */
import type { Command } from 'commander';
import { Problem } from '@shared/problem';
import { knownSpelling } from '@shared/project/edits/cells';
import type { Condition } from '@shared/project/schemas/category-rules';
import type { Table } from '@shared/project/table';
import { parseDate } from '@shared/table/dates';
import type { Filter } from '@shared/table/filter';
import { readTypedNumber } from '@shared/table/typed-numbers';
import { listed, quoted } from '@shared/words/format';
import { repeatable } from './options';

export interface ConditionOptions {
  words?: string;
  any?: string;
  not?: string;
  insideWords?: boolean;
  is?: string[];
  from?: string[];
  to?: string[];
}

export const addConditionOptions = (command: Command): Command =>
  command
    .option('--words <words>', 'rows with all of these words')
    .option('--any <words>', 'rows with any of these words')
    .option('--not <words>', 'rows with none of these words')
    .option('--inside-words', 'find them inside words too, and not only at their starts')
    .option(
      '--is <column=value>',
      'rows with this value, or a blank if none follows; repeatable',
      repeatable(String),
    )
    .option('--from <column=value>', 'rows from this number or date on; repeatable', repeatable(String))
    .option('--to <column=value>', 'rows up to this number or date; repeatable', repeatable(String));

export const hasCondition = ({ words, any, not, insideWords, is, from, to }: ConditionOptions): boolean =>
  (words ?? any ?? not ?? insideWords ?? is ?? from ?? to) !== undefined;

/** Either side may hold "=", so the split is after the longest name that the text starts with. */
function columnAndValue({ names }: Table, pair: string): [column: string, value: string] {
  const starts = (name: string) => pair.toLowerCase().startsWith(`${name.toLowerCase()}=`);
  const column = names
    .filter(starts)
    .sort((a, b) => b.length - a.length)
    .at(0);
  if (column !== undefined) return [column, pair.slice(column.length + 1).trim()];
  throw new Problem(
    'unknown-column',
    `Write COLUMN=VALUE, where COLUMN is one of ${listed(names.map(quoted), 12, 'or')}.`,
  );
}

function endOf(table: Table, column: string, typed: string): number {
  const kind = table.kind(column);
  if (kind !== 'date' && kind !== 'number')
    throw new Problem('unfit-filter', `${quoted(column)} holds no numbers or dates. Use --is.`);
  const isDay = /^\d{4}-\d\d-\d\d$/.test(typed);
  const value =
    kind === 'number'
      ? readTypedNumber(typed, table.numberStyle(column))
      : isDay
        ? parseDate(typed, 'day-first')
        : NaN;
  if (!Number.isNaN(value)) return value;
  const wanted = kind === 'number' ? 'a number' : 'a date such as 2026-03-31';
  throw new Problem('unreadable-value', `${quoted(typed)} is not ${wanted}, as ${quoted(column)} needs.`);
}

function valueFilter(table: Table, column: string, typed: string[]): Filter {
  if (typed.length === 1 && typed[0] === '') return { column, is: 'blank' };
  const held = table.column(column);
  if (!('levels' in held))
    throw new Problem('unfit-filter', `${quoted(column)} holds numbers or dates. Use --from and --to.`);
  const known = held.picks?.names ?? held.levels;
  const values = typed.map((value) => knownSpelling(known, value));
  const unknown = values.find((value) => !known.includes(value));
  if (unknown === undefined) return { column, is: 'one-of', values };
  throw new Problem(
    'unknown-value',
    `${quoted(column)} has no value ${quoted(unknown)}. It has ${listed(known.map(quoted), 12)}.`,
  );
}

/** Several values of one column mean any of them. */
export function conditionOf(table: Table, options: ConditionOptions): Condition {
  const { words = '', any, not, insideWords, is = [], from = [], to = [] } = options;
  const values = is.map((pair) => columnAndValue(table, pair));
  const filters = [...new Set(values.map(([column]) => column))].map((column) => {
    const own = values.filter(([name]) => name === column).map(([, value]) => value);
    return valueFilter(table, column, own);
  });
  for (const [end, pairs] of Object.entries({ from, to })) {
    for (const [column, typed] of pairs.map((pair) => columnAndValue(table, pair)))
      filters.push({ column, is: 'between', from: null, to: null, [end]: endOf(table, column, typed) });
  }
  return { search: words, anyOf: any, noneOf: not, wordStarts: !insideWords, filters };
}
