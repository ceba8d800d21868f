import { expect, it } from 'vitest';
import { lines, namesOf, read, rowsOf, times } from './read';

const roles = ['pilot', 'cook', 'medic'];
const header = 'name,role,age,score';
const crew = times(30, (at) => `P${at},${roles[at % 3]},${20 + at},${at}.5`);
const counts = ['job,people', 'pilot,10', 'cook,10', 'medic,10'];

it.each<[string, string[]]>([
  ['a narrower summary', ['', ...counts]],
  ['one with a title', ['', 'Summary', ...counts]],
  ['one as wide', ['', 'figure,of,lowest,highest', 'age,1,20,49', 'score,2,0.5,29.5']],
  ['a wider one', ['', 'month,a,b,c,d,e', 'May,1,2,3,4,5', 'June,6,7,8,9,10']],
  ['two of them', ['', ...counts, '', 'ship,berths', 'Ark,12', 'Kite,18']],
  ['one after a total and before a source', ['Total,,1035,450', '', ...counts, '', 'Source: our survey']],
])('sets aside %s under the table', async (_, below) => {
  const sheet = await read(lines(header, crew, below));
  expect([namesOf(sheet).join(), ...rowsOf(sheet).map(String)]).toEqual([header, ...crew]);
  expect(sheet.reading.setAside).toHaveLength(below.filter(Boolean).length);
});

it('goes on with the first table after it, and can bring its rows back', async () => {
  const text = lines(header, crew, '', counts, '', crew);
  const sheet = await read(text);
  expect(rowsOf(sheet).map(String)).toEqual([...crew, ...crew]);
  const { fixes } = sheet.notes.find(({ code }) => code === 'set-aside-other-table')!;
  expect((await read(text, fixes![0].options)).rowNumbers).toHaveLength(64);
});

it.each<[string, string[]]>([
  ['more rows', ['Q1,pilot,30,1.5', 'Q2,cook,31,2.5']],
  ['rows to label, the first with words for numbers', ['Ann,,unknown,unknown', 'Bo,,31,2.5', 'Cy,,32,3.5']],
  ['rows of a new category', ['Ann,diver,,', 'Bo,diver,31,2.5']],
  ['rows that are barely begun', ['Ann,diver,,', 'Bo,rigger,,', 'Cy,welder,,']],
])('keeps %s after a blank row', async (_, below) => {
  const sheet = await read(lines(header, crew, '', below, crew[0]));
  expect(sheet.reading.setAside).toEqual([]);
});
