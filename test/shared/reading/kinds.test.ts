import { expect, it } from 'vitest';
import { times, typedCells } from './read';

const cycle = (...cells: string[]) => times(60, (at) => cells[at % cells.length]);
const amounts = times(60, (at) => String(20 + ((at * 37) % 61)));

it.each<[string, string, string[], string]>([
  ['a rating', 'x', cycle('1', '2', '3'), 'number'],
  ['a count from 1', 'dose', times(60, (at) => String(at + 1)), 'number'],
  ['a count from 1 under "No."', 'No.', times(60, (at) => String(at + 1)), 'id'],
  ['numbers under an ID header', 'customerId', amounts, 'id'],
  ['a few numbers under an ID header', 'store_id', cycle('7', '12', '40'), 'category'],
  ['a header that only ends in "id"', 'paid', amounts, 'number'],
  [
    'a scale with a worded step',
    'x',
    cycle('1', '2', '3', '1', '2', '3', '1', '2', '3', '1', '2', '4+'),
    'category',
  ],
  ['amounts with refusals', 'x', amounts.map((cell, at) => (at % 5 ? cell : 'refused')), 'number'],
  ['amounts with one leading zero', 'x', [...amounts, '05'], 'number'],
  ['postcodes with one leading zero', 'x', [...cycle('10001', '94110'), '02134'], 'category'],
  ['zero-padded decimals', 'x', cycle('01.50', '12.25'), 'number'],
  ['long IDs', 'x', times(60, (at) => `90071992547409${10 + at}`), 'id'],
  ['bar codes', 'x', cycle('4006381333931', '5012345678900'), 'category'],
  ['times in milliseconds', 'x', times(60, (at) => String(1.7e12 + at)), 'number'],
  ['phone numbers', 'x', times(60, (at) => `+4915112345${10 + at}`), 'id'],
  ['order codes', 'x', times(60, (at) => `A-${at}`), 'id'],
  ['compact dates', 'x', times(28, (at) => String(20250201 + at)), 'date'],
  ['serial numbers under "date"', 'StartDate', times(28, (at) => String(45000 + at)), 'date'],
  ['the same under another header', 'salary', times(28, (at) => String(45000 + at)), 'number'],
  ['serial numbers with times', 'x', times(28, (at) => (45000 + (at * 7919) / 86_400).toFixed(10)), 'date'],
  ['twelfths of amounts', 'x', times(28, (at) => ((540_000.01 + at * 7.19) / 12).toFixed(10)), 'number'],
  ['month names', 'x', cycle('May', 'June'), 'category'],
  ['age bands', 'x', cycle('18-24', '25-34', '10-12'), 'category'],
  ['worded answers', 'x', cycle('Neither agree nor disagree', 'I strongly agree with it'), 'category'],
  [
    '77 long category names',
    'x',
    times(1000, (at) => `card payment was not recognised ${at % 77}`),
    'category',
  ],
  ['messages', 'x', times(60, (at) => `my card number ${at} has not come`), 'text'],
  [
    'messages without spaces',
    'x',
    times(60, (at) => `今天会下雨吗${'一二三四五六七八'[at % 8]}${'东南西北中'[at % 5]}`),
    'text',
  ],
  ['bank lines', 'x', times(3000, (at) => `SHOP ${at % 400}X`), 'text'],
  ['nothing', 'x', cycle(''), 'category'],
])('guesses the kind of %s', async (_, header, cells, kind) =>
  expect((await typedCells(cells, {}, header)).kind).toBe(kind),
);
