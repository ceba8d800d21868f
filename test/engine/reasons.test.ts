/** What Explain, Predict and the report say of worlds whose truth is known. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { combinationWords } from '@shared/explanation/combinations/words';
import { curveWords } from '@shared/explanation/curves/words';
import { plainCsv } from '@shared/export/format';
import { exportedColumns } from '@shared/export/names';
import { sigmoid } from '@shared/model/probability';
import { leaveOut } from '@shared/project/edits/cells';
import { pick, seededRandom } from '@shared/random/random';
import { dateText } from '@shared/table/dates';
import { bankCsv, bankRows } from '../fixtures/made-up-bank';
import { openCsv } from './engine-under-test';

async function fitted(csv: string, target: string, settings = {}) {
  const app = await openCsv(csv);
  await app.ask('project.setTarget', { column: target });
  await app.ask('compare.changeSettings', { test: { kind: 'split', share: 0.3 }, ...settings });
  await app.ask('compare.fit');
  return app;
}

const bank = (settings = {}) => fitted(bankCsv(bankRows(4000, 1)), 'left', settings);
const LIST = { of: 'file', show: 'all', category: null, start: 0 };

test('Explain and the report tell the bank’s true story', async () => {
  const app = await bank();
  const { columns } = await app.ask('explain.ranking');
  expect(columns[0].column).toBe('age');
  expect(columns.find(({ column }) => column === 'balance').twins).toEqual(['fee']);
  expect(columns.find(({ column }) => column === 'town')?.shift ?? 0).toBeLessThan(0.01);

  const age = curveWords(await app.ask('explain.curves', { column: 'age' }));
  expect(age.lead).toMatch(/^“yes” is likeliest where “age” is 5[0-2] to (5[89]|60), at about [45]\d%\.$/);
  expect(age.detail).toContain('depends on “active”');
  const products = await app.ask('explain.curves', { column: 'products' });
  expect(products.predicted.map(({ x }) => x)).toEqual([1, 2, 3, 4]);
  expect(products.predicted[3].high[1]).toBeGreaterThan(0.95);
  expect(curveWords(products).detail).toContain('Most of that comes between 3 and 4.');

  // The fee moves with the balance, so the curve has their whole effect: 0.4 in log odds for each 1,000.
  const { predicted } = await app.ask('explain.curves', { column: 'balance' });
  const shareAt = (balance: number) => predicted.find(({ x }) => x >= balance).shares[1];
  expect(shareAt(6000) - shareAt(4000)).toBeGreaterThan(0.045);

  const pictures = await app.ask('explain.combinations');
  expect(pictures.map(({ inputs }) => inputs.map(({ column }) => column))).toEqual([['age', 'active']]);
  const { lead } = combinationWords(pictures[0]);
  expect(lead).toMatch(
    /^“yes” is likeliest where “age” is 50 to 60 and “active” is “no”, at (7\d|8[0-7])%\.$/,
  );
  expect(await app.ask('explain.combinationsSentence', { fit: 1 })).toBe(
    'The combination that matters is “age” with “active”.',
  );

  const html = await app.ask('report.html', { of: 'sheet', withRows: true, withTable: false });
  for (const words of [lead, age.lead, '<polygon', 'with active = no']) expect(html).toContain(words);
});

test('a picture leaves empty the cells that no row is in', async () => {
  const random = seededRandom(5);
  const rows = Array.from({ length: 3000 }, () => {
    const plan = pick(['basic', 'plus', 'senior'], random);
    const age = Math.floor(plan === 'senior' ? 60 + 20 * random() : 20 + 60 * random());
    return [age, plan, random() < sigmoid(((plan === 'plus' ? 1 : -1) * (age - 50)) / 8) ? 'a' : 'b'];
  });
  const app = await fitted(['age,plan,y', ...rows].join('\n'), 'y');
  const [{ across, lines }] = await app.ask('explain.combinations');
  const lineOf = (name: string) => lines.find(({ bands }) => bands[0].onAxis === name).cells;
  expect(across[0].onAxis).toMatch(/^up to [23]\d$/);
  expect([lineOf('senior')[0], lineOf('senior').at(-1).rows > 100]).toEqual([null, true]);
  expect(lineOf('plus')).not.toContain(null);
});

test('a scored file’s rows have true reasons, in a ranked list, in an export and on What if', async () => {
  const app = await bank();
  const fresh = bankRows(1500, 2);
  const csv = bankCsv(fresh, false).replace('active', 'Active');
  await app.ask('predict.openFile', { file: app.drop('next.csv', csv) });
  expect(await app.ask('predict.hasFile')).toBe(true);

  const order = { by: 'probability', name: 'yes', descending: true };
  const page = await app.ask('predict.rows', { ...LIST, order, first: 250 });
  expect(page.columns[0]).toBe('customer');
  const file = app.fileAt('out.csv');
  const format = { type: 'csv', separator: ',', decimalMark: '.' };
  await app.ask('predict.export', { of: 'file', file, format, probabilities: true, reasons: true });
  const { data, meta } = Papa.parse<any>(readFileSync(join(app.folder, 'out.csv'), 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  expect([...exportedColumns(meta.fields!)].slice(-4)).toEqual(['reason 1', 'reason 2', 'reason 3', 'notes']);

  const likeliest = [...data.keys()].sort(
    (a, b) => data[b]['probability: yes'] - data[a]['probability: yes'],
  );
  expect(page.rows.map(({ row }) => row)).toEqual(likeliest.slice(0, 25));
  const [, low, high] = page.ranked.expected
    .match(/^expect about \d+ to be “yes” \((\d+) to (\d+)\)\.$/)
    .map(Number);
  const left = likeliest.slice(0, 250).filter((row) => fresh[row].left === 'yes').length;
  expect([low <= left, left <= high, high - low < 60]).toEqual([true, true, true]);

  fresh.forEach(({ age, active, products }, row) => {
    const isMiddleAged = age > 50 && age < 60;
    if (products === 4 && (age < 45 || age > 65)) expect(data[row]['reason 1']).toMatch(/^products 4/);
    if (products < 4 && isMiddleAged && active === 'no')
      expect(data[row]['reason 1']).toBe(`age ${age}, with Active = no`);
    expect(data[row]['reason 1']).not.toMatch(/^(town|fee|$)/);
  });

  const [top] = likeliest;
  const [[, shown]] = await app.ask('predict.reasons', { of: 'file', rows: [top], category: null });
  expect(shown.reasons).toEqual([1, 2, 3].map((place) => data[top][`reason ${place}`]).filter(Boolean));
  const start = await app.ask('explain.predictedRow', { of: 'file', row: top });
  expect(start).toMatchObject({ file: 'next.csv', number: top + 2 });
  const { answers } = await app.ask('explain.whatIf', { cells: start.cells, category: null });
  expect(answers[0].probabilities[1]).toBeCloseTo(Number(data[top]['probability: yes']), 7);

  const oldest = await app.ask('predict.rows', {
    ...LIST,
    order: { by: 'column', name: 'age', descending: true },
  });
  expect(fresh[oldest.rows[0].row].age).toBe(80);
});

test('What if says why a less likely category was chosen', async () => {
  const app = await fitted(bankCsv(bankRows(1500, 1)), 'left', { equalImportance: true, plain: true });
  const cells = [78, 'no', 2, 5000, 500, 'Ash'];
  const { answers, whyNotLikeliest } = await app.ask('explain.whatIf', { cells, category: null });
  expect([answers[0].predicted, answers[0].probabilities[1] < 0.5]).toEqual([1, true]);
  expect(whyNotLikeliest).toMatch(
    /^“no” is likelier, at \d+%, but this fit treats rare categories as equally important/,
  );
});

test('a date’s weekday and hour have curves and reasons of their own', async () => {
  const random = seededRandom(6);
  const rows = Array.from({ length: 2500 }, () => {
    const minute = Math.floor(1440 * random());
    const day = 20_000 + Math.floor(200 * random());
    const isSunday = new Date(day * 86_400_000).getUTCDay() === 0;
    const late = random() < sigmoid(-2.5 + (isSunday ? 4 : 0) + (minute >= 1080 ? 4 : 0));
    return { text: `${dateText(day + minute / 1440)},${late ? 'late' : 'on time'}`, isSunday, minute };
  });
  const app = await fitted(['opened,reply', ...rows.map(({ text }) => text)].join('\n'), 'reply');
  const words = async (reads: string) =>
    curveWords(await app.ask('explain.curves', { column: 'opened', reads }));
  expect((await words('weekday')).lead).toContain(
    '“late” is likeliest where the weekday of “opened” is “Sunday”',
  );
  expect((await words('time of day')).detail).toMatch(/between 17:\d\d and 18:\d\d/);
  const sunday = rows.findIndex(({ isSunday, minute }) => isSunday && minute < 900);
  const [[, { reasons }]] = await app.ask('predict.reasons', {
    of: 'sheet',
    rows: [sunday],
    category: 'late',
  });
  expect(reasons[0]).toMatch(/^opened on a Sunday/);
});

test('a text’s reasons are the words that moved it, and a list is ranked by any of three categories', async () => {
  const fillers = ['today', 'please', 'again', 'now', 'thanks', 'sadly', 'hello', 'soon'];
  const topics = { money: 'refund', post: 'parcel', login: 'password' };
  const rows = Object.entries(topics).flatMap(([topic, word]) =>
    fillers.flatMap((first) => fillers.map((last) => `${first} I write about my ${word} ${last},${topic}`)),
  );
  const app = await fitted(['message,topic', ...rows].join('\n'), 'topic');
  const order = { by: 'probability', name: 'post', descending: true };
  const page = await app.ask('predict.rows', { ...LIST, of: 'sheet', order, first: 70 });
  expect(page.ranked.expected).toMatch(/^64 are labelled “post”\. The model learned from these rows/);
  const [[, why]] = await app.ask('predict.reasons', {
    of: 'sheet',
    rows: [page.rows[0].row],
    category: null,
  });
  expect([why.category, why.reasons[0]]).toEqual(['post', '“parcel” in message']);
  expect(why.reasons).not.toContain('“my” in message');
});

test('a sorted export has the same lines as an unsorted one, also where rows came from two files', async () => {
  const app = await fitted(bankCsv(bankRows(300, 1)), 'left', { plain: true });
  const later = bankCsv(bankRows(200, 2), false).replaceAll(',', ';').replaceAll('.', ',');
  await app.ask('incoming.open', { file: app.drop('later.csv', later) });
  await app.ask('incoming.addRows', { choices: { present: 'add', columns: [['left', null]] } });
  const { session } = app.engine;
  session.edit(leaveOut(session.table, [3, 310], true));
  async function exported(options) {
    const file = app.fileAt('out.csv');
    await app.ask('predict.export', {
      of: 'sheet',
      file,
      format: plainCsv,
      probabilities: true,
      reasons: true,
      ...options,
    });
    const text = readFileSync(join(app.folder, 'out.csv'), 'utf8');
    return Papa.parse<any>(text, { header: true, skipEmptyLines: true }).data;
  }
  const order = { by: 'probability', name: 'yes', descending: true };
  const lines = (rows) => rows.map((row) => JSON.stringify(row)).sort();
  for (const cleaning of [undefined, { leftOut: 'omit' }, { leftOut: 'mark' }]) {
    const sorted = await exported({ cleaning, order });
    expect(sorted).toHaveLength(cleaning?.leftOut === 'omit' ? 498 : 500);
    expect(lines(sorted)).toEqual(lines(await exported({ cleaning })));
    const chances = sorted.map((row) => Number(row['probability: yes']));
    expect(chances).toEqual([...chances].sort((a, b) => b - a));
  }
});

test('under count weights, how many to expect counts each row as often as it stands', async () => {
  const shares = { a: 0.8, b: 0.5, c: 0.3, d: 0.1 };
  const lines = Object.entries(shares).flatMap(([plan, share]) => [
    `${plan},yes,${Math.round(2000 * share)}`,
    `${plan},no,${Math.round(2000 * (1 - share))}`,
  ]);
  const settings = { weight: 'people', countWeights: true, plain: true };
  const app = await fitted(['plan,left,people', ...lines].join('\n'), 'left', settings);
  await app.ask('predict.openFile', {
    file: app.drop('next.csv', 'plan,people\nd,50\nb,1000\na,100\nc,7\n'),
  });
  const order = { by: 'probability', name: 'yes', descending: true };
  const { ranked } = await app.ask('predict.rows', { ...LIST, order, first: 2 });
  const [, estimate] = ranked.expected.match(/^which stand for 1,100 by “people”, \D+(\d+)/);
  expect(Math.abs(estimate - (100 * shares.a + 1000 * shares.b))).toBeLessThan(30);
});
