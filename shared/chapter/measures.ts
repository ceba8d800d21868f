/** What each of a study's columns stands for, and how a computed one was made, so that a reader could make it again. */
import { previewRows } from '../project/computed/preview';
import { scaleReliability } from '../project/computed/scales';
import type { Table } from '../project/table';
import { sentences } from '../study/print/section';
import type { Definition, Form } from '../table/computed';
import { spellingKey } from '../table/spellings';
import { count, figure, fixed, listed, plural, quoted } from '../words/format';
import { withoutZero } from './apa';

/** Of the values of a recode. */
const MOST_LISTED = 12;

const named = (columns: readonly string[]): string => listed(columns.map(quoted), columns.length);

function scoredWords({ low, high, steps }: Form<'scale' | 'reverse'>): string {
  const [from, to] = steps ? [1, steps.length] : [low, high];
  return from === undefined || to === undefined ? '' : `, scored from ${figure(from)} to ${figure(to)}`;
}

function scaleText(table: Table, name: string, scale: Form<'scale'>): string {
  const { columns, reversed, total, least } = scale;
  const turned = reversed.length > 0 ? `, with ${named(reversed)} reversed` : '';
  const reliability = scaleReliability(table, scale, previewRows(table));
  return sentences(
    `${quoted(name)} was the ${total} of ${named(columns)}${scoredWords(scale)}${turned}.`,
    least < columns.length
      ? `It needed at least ${count(least)} of the ${count(columns.length)} answers.`
      : 'It needed every answer.',
    reliability !== null &&
      `Cronbach’s α was ${withoutZero(fixed(reliability.alpha, 2))}, on ${plural(reliability.rows, 'row')} with every answer.`,
  );
}

function madeAs(definition: Exclude<Definition, Form<'scale'>>): string {
  if (definition.is === 'formula') return `computed as ${definition.formula}`;
  const [first, second] = definition.columns.map(quoted);
  switch (definition.is) {
    case 'reverse':
      return `${first}${scoredWords(definition)}, reversed`;
    case 'recode': {
      const pairs = definition.pairs.map(
        ([from, to]) => `${quoted(from)} as ${to === '' ? 'missing' : quoted(to)}`,
      );
      return `${first} recoded, with ${listed(pairs, MOST_LISTED)}`;
    }
    case 'log':
      return `the ${definition.base === 'e' ? 'natural' : 'base-10'} logarithm of ${definition.plusOne ? '1 + ' : ''}${first}`;
    case 'ratio':
      return `${first} divided by ${second}`;
    case 'time-between':
      return `the time from ${first} to ${second}, in ${definition.unit === 'days' ? '' : 'whole '}${definition.unit}`;
  }
}

/** The sentences for the columns, and for any computed ones that those are made of. */
export function measureSentences(table: Table, names: readonly string[]): string[] {
  const labels = names.flatMap((name) => {
    const label = table.label(name);
    return label && spellingKey(label) !== spellingKey(name) ? `${quoted(name)} stands for “${label}”.` : [];
  });
  const definitions = table.withInputs(names).flatMap((name) => {
    const definition = table.rule(name).computed?.definition;
    if (!definition) return [];
    return definition.is === 'scale'
      ? scaleText(table, name, definition)
      : `${quoted(name)} was ${madeAs(definition)}.`;
  });
  return [...labels, ...definitions];
}
