/** Whatever several screens say of a fit is worked out once, so that they cannot disagree. */
import { expect, test } from 'vitest';
import { csvOf, students } from '../shared/study/studies';
import { openCsv } from './engine-under-test';

const header = 'income,writing,commute,programme';

async function fitted(rows = students) {
  const app = await openCsv(csvOf(header, rows), 'first.csv');
  await app.ask('project.setTarget', { column: 'programme' });
  await app.ask('compare.changeSettings', { penalty: 1 });
  await app.ask('compare.fit');
  const report = () => app.ask('report.html', { of: 'sheet', withRows: false, withTable: false });
  return { ...app, report };
}

test('a restored fit is out of date on every screen, though a newer fit waits', async () => {
  const app = await fitted();
  await app.ask('data.correct', { column: 'writing', row: 0, text: '1' });
  await app.ask('compare.fit');
  await app.ask('compare.restore', { fit: 1 });

  const message = 'Fit 1 is out of date. “writing” has changed since.';
  expect((await app.ask('compare.fits')).map(({ outOfDate }) => outOfDate)).toEqual([null, message]);
  const { warnings, newer } = await app.ask('compare.inUse');
  expect(warnings).toMatchObject([{ code: 'out-of-date', message }, { code: 'newer-fit' }]);
  expect(newer.number).toBe(2);
  for (const warning of warnings) expect(await app.report()).toContain(warning.message);

  await app.ask('compare.use', { fit: 2 });
  expect((await app.ask('compare.inUse')).warnings).toEqual([]);
});

test('only the newest fit is set against the settings above it', async () => {
  const app = await fitted();
  const said = async () => (await app.ask('compare.fits')).map(({ otherSettings }) => otherSettings);
  await app.ask('compare.tick', { columns: ['commute'], ticked: false });
  expect(await said()).toEqual(['Fit 1 was made with other columns or options than those above.']);
  await app.ask('compare.fit');
  expect(await said()).toEqual([null, null]);
});

test('the report names only the files that the fit saw', async () => {
  const app = await fitted(students.slice(0, 150));
  await app.ask('incoming.open', { file: app.drop('later.csv', csvOf(header, students.slice(150))) });
  await app.ask('incoming.addRows', { choices: { present: 'add' } });
  expect(await app.report()).toContain('The rows come from “first.csv”. All 150 rows');
  expect(await app.report()).toContain('“later.csv” joined the project after this fit');

  await app.ask('compare.use', { fit: await app.ask('compare.fit') });
  expect(await app.report()).toContain('The rows come from “first.csv” and “later.csv”. All 200 rows');
});

test.each([
  ['few rows', students.slice(0, 40)],
  ['many rows', Array.from({ length: 3000 }, (_, at) => students[at % 200].with(1, at / 100))],
])('one accuracy has one rounding and one interval, on %s', async (_, rows) => {
  const app = await fitted(rows);
  const { methods, method, sentences } = await app.ask('compare.result', { fit: 1, allRows: false });
  const { accuracy, low, high, written } = methods.find((each) => each.method === method);

  const { fillIn, basis } = await app.ask('predict.summary', { of: 'sheet' });
  expect(fillIn.tested).toMatchObject({ accuracy, low, high });
  expect(basis[0]).toContain(`${written.accuracy} of the time (${written.interval})`);
  expect(sentences.headline).toContain(` ${written.accuracy.replace('%', '')} `);
  expect((await app.ask('compare.inUse')).description).toContain(` ${written.accuracy} right`);
  expect((await app.ask('compare.fits'))[0].scores).toContainEqual(expect.objectContaining({ written }));
  expect(await app.report()).toContain(`${written.accuracy} right (${written.interval})`);
});
