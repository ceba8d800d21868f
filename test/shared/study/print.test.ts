import { expect, test } from 'vitest';
import { pasteable } from '@shared/study/print/html';
import { headline } from '@shared/study/print/headline';
import { lineSentence } from '@shared/study/print/lines';
import { alikeTexts, decimalText, ratioText } from '@shared/study/print/numbers';
import { sectionsOf } from '@shared/study/print/sections';
import { csvOf, students, tableOf } from './studies';

const header = 'income,writing,commute,programme';

test('no figure is rounded into nothing or overflows', () => {
  expect([-1.1628, 0.00123, 7.516e-7, -9.9996e-7].map((value) => decimalText(value))).toEqual([
    '-1.163',
    '0.0012',
    '7.52E-7',
    '-1.00E-6',
  ]);
  expect(decimalText(-3e-17, 0.5)).toBe('0.000');
  expect([ratioText(-1.1628, 0.5), ratioText(7.5e-7, 1e-7), ratioText(1000, 1)]).toEqual([
    '0.313',
    '1.00000075',
    '1.97E+434',
  ]);
  expect(alikeTexts([0.00002, -0.0000001, -0.00002])).toEqual(['0.000020', '0.000000', '-0.000020']);
});

test('a sentence speaks of a step that suits the column', async () => {
  const inThousandths = students.map(([income, writing, ...rest]) => [
    income,
    1000 * Number(writing),
    ...rest,
  ]);
  const table = await tableOf(csvOf(header, inThousandths), 'programme');
  const line = table.coefficients[3];
  const ratio = Math.exp(10_000 * line.estimate).toFixed(2);
  expect(lineSentence(table, line)).toContain(
    `Each extra 10,000 of “writing” multiplies the odds of “general” rather than “academic” by ${ratio} `,
  );
});

test('a table from a small part of the sheet says so first', async () => {
  const rows = students.map(([income, writing, commute, programme], at) => [
    income,
    writing,
    at < 60 ? commute : '',
    programme,
  ]);
  expect(headline(await tableOf(csvOf(header, rows), 'programme'))?.lead).toContain(
    'Blanks leave only 58 of 200 rows',
  );
});

test('names stay text in Word and in a spreadsheet', async () => {
  const names = { academic: '__proto__', general: '=cmd()', vocational: '<img src=x>' };
  const rows = students.map(([income, writing, , programme]) => [income, writing, names[programme]]);
  const table = await tableOf(csvOf('constructor,@SUM(A1),programme', rows), 'programme');
  const { html, text } = pasteable(sectionsOf(table), table.notes);
  expect(text).toContain("'=cmd() vs __proto__\t'@SUM(A1)\t");
  expect(html).toContain('&#60;img src=x&#62; vs __proto__');
  expect(html).not.toMatch(/<img|>[=@]/);
});

test('finding no link is not said of a text that was never tested', async () => {
  const rows = Array.from({ length: 120 }, (_, at) => [`about topic ${at % 3}`, 'ab'[at % 2], at % 3]);
  const table = await tableOf(csvOf('message,half,topic', rows), 'topic', { kinds: { message: 'text' } });
  expect(headline(table).lead).toContain(
    'no clear link between “half” and “topic”. This table does not test text.',
  );
});
