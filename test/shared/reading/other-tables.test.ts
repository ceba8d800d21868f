import { expect, it } from 'vitest';
import { lines, namesOf, read, readFixture, rowsOf, times } from './read';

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

const offered = (sheet) => sheet.notes.find(({ code }) => code === 'other-tables');
const beside = (left: string[], right: string[]) =>
  times(
    Math.max(left.length, right.length),
    (at) => `${left[at] ?? left.at(-1)!.replace(/[^,]/g, '')},,${right[at] ?? ''}`,
  );

it.each([
  ['summary-above.csv', 'y,count,share'],
  ['summary-beside.csv', 'y,count'],
])('reads the long table of the made-up %s, and offers the other', async (name, otherHeader) => {
  const sheet = await readFixture(name);
  expect([namesOf(sheet).join(), sheet.rowNumbers.length, offered(sheet).question]).toEqual([
    'age,x,y',
    60,
    undefined,
  ]);
  const other = await readFixture(name, offered(sheet).fixes[0].options);
  expect([namesOf(other).join(), other.rowNumbers.length]).toEqual([otherHeader, 3]);
});

const means = ['role,age,score', 'pilot,33.5,14', 'cook,34.5,15', 'medic,35.5,16'];
it.each<[string, string[]]>([
  ['a narrower summary above', [...counts, '', header, ...crew]],
  [
    'titled tables above',
    ['Report', '', 'Summary', ...counts, '', ...means, '', 'All rows', header, ...crew],
  ],
  ['means under the same names', [header, ...crew, '', ...means]],
  ['a summary to the left', beside(counts, [header, ...crew])],
  [
    'a summary lower down, to the right',
    beside([header, ...crew], ['', '', 'Summary', ...counts, 'Total,30']),
  ],
  ['a summary beside the title', beside(['Roster,,,', header, ...crew], counts)],
])('leaves out %s', async (_, rows) => {
  const sheet = await read(lines(rows));
  expect([namesOf(sheet).join(), ...rowsOf(sheet).map(String)]).toEqual([header, ...crew]);
  expect(offered(sheet)).toBeDefined();
});

it.each<[string, string[]]>([
  ['labels that were just begun', ['label,sure', 'good,1', 'bad,2', 'good,2']],
  ['scattered remarks', ['remark,day', 'late,3', ...times(20, () => ''), 'ill,4']],
  ['scores of the first few', ['first,second', '14,15', '11,19', '17,12']],
])('keeps %s beyond an empty column', async (_, right) => {
  expect(namesOf(await read(lines(beside([header, ...crew], right)))).join()).toBe(`${header},${right[0]}`);
});

it('asks which of two long tables is meant', async () => {
  const text = lines(
    'ship,berths',
    times(25, (at) => `S${at},${at * 3}`),
    '',
    header,
    crew,
  );
  const { question, fixes } = offered(await read(text));
  expect(question).toContain('A28:D58, and also in A1:B26');
  const [long, short] = await Promise.all(fixes.map(({ options }) => read(text, options)));
  expect([long.rowNumbers.length, short.rowNumbers.length, offered(long)]).toEqual([30, 25, undefined]);
});
