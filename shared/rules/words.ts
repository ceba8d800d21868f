/** Rules in sentences, for the screen, the command and the report. */
import { typedWords } from '../grid/search';
import type { CategoryRule } from '../project/schemas/category-rules';
import type { Table } from '../project/table';
import { dateText } from '../table/dates';
import type { Filter } from '../table/filter';
import { writeNumber } from '../table/typed-numbers';
import { count, listed, percent, plural, quoted } from '../words/format';
import type { RuleStanding } from './standing';

const MOST_LISTED = 8;

function filterWords(table: Table, filter: Filter): string {
  const { column } = filter;
  if (filter.is === 'one-of')
    return `${column} is ${listed(filter.values.map(quoted), MOST_LISTED, 'or') || 'nothing'}`;
  if (filter.is !== 'between') return `${column} is ${filter.is}`;
  const written = (value: number) =>
    table.kind(column) === 'date' ? dateText(value) : writeNumber(value, table.numberStyle(column));
  const ends = [
    ...(filter.from === null ? [] : [`from ${written(filter.from)}`]),
    ...(filter.to === null ? [] : [`up to ${written(filter.to)}`]),
  ];
  return `${column} is ${ends.join(' ')}`;
}

/** Such as: description has “tesco” or “aldi”, but not “petrol”; amount is up to 200. */
export function conditionWords(table: Table, rule: CategoryRule): string {
  const { all, any, none } = typedWords(rule);
  const list = (words: string[], last: 'and' | 'or') => listed(words.map(quoted), MOST_LISTED, last);
  const has = [list(all, 'and'), list(any, 'or')].filter(Boolean).join(', and ');
  const lacks = none.length === 0 ? '' : `${has ? ', but not' : 'no'} ${list(none, 'or')}`;
  const search = rule.columns.length > 0 ? [`${listed(rule.columns, 3, 'or')} has ${has}${lacks}`] : [];
  return [...search, ...rule.filters.map((filter) => filterWords(table, filter))].join('; ');
}

export function matchesSentence({ matches, taken, decides }: RuleStanding): string {
  if (matches === 0) return 'No row of this sheet matches. The rule will apply to later files.';
  const earlier = taken > 0 ? ` An earlier rule has ${count(taken)} of them.` : '';
  return `It matches ${plural(matches, 'row')}, and would decide ${count(decides)} without a label.${earlier}`;
}

export function agreementSentence({ taken, labelled, agreeing, fuller, rival }: RuleStanding): string {
  if (labelled === 0)
    return `None of ${taken > 0 ? 'the rows left to it' : 'its rows'} was labelled one by one, so nothing shows yet how often it is right.`;
  const others = rival
    ? ` ${count(rival.rows)} ${rival.rows === 1 ? 'is' : 'are'} labelled ${quoted(rival.category)}.`
    : '';
  const more =
    fuller > 0
      ? ` ${count(fuller)} ${fuller === 1 ? 'has' : 'have'} a further category, which the rule would not give.`
      : '';
  return `It agrees with ${count(agreeing)} of the ${plural(labelled, 'label')} so far (${percent(agreeing / labelled)}).${more}${others}`;
}
