import { describe, expect, test } from 'vitest';
import { linesOf } from '@shared/prediction/counts/lines';
import { countsPages, countsSection, countsSentences } from '@shared/prediction/counts/words';
import { sum } from '@shared/sum';
import { parseDate } from '@shared/table/dates';
import { times } from '../fixtures/lists';
import { backlog, csvOf } from '../fixtures/made-up-shifts';
import { fittedOn } from './scored-project';

const surge = (month: number): [number, number] => (month === 3 ? [0.35, 0.2] : [0.08, 0.3]);
const onlyX = { plain: true, ticked: { target: 'y', columns: ['x'] } };

async function countsOf(app, changes = {}, of = 'sheet') {
  const choice = { by: 'date', period: null, cuts: null, measure: 'count', amount: null, ...changes };
  await app.ask('predict.chooseCounts', { choice });
  return app.ask('predict.counts', { of });
}

const marksOf = ({ lines, categories }) =>
  lines.flatMap(({ name, cells }) =>
    cells.flatMap(({ change }, at) => (change ? `${categories[at].name} ${change} in ${name}` : [])),
  );

describe('labelled rows', () => {
  const { sheet, tickets } = backlog({ rows: 900, labelled: 1, strength: 2, shares: surge }, 1);

  test('are counted and summed as a pivot table would', async () => {
    const app = await fittedOn(sheet, onlyX);
    const [counts, sums] = [await countsOf(app), await countsOf(app, { measure: 'sum', amount: 'amount' })];
    const pivot = (amountOf) =>
      times(6, (month) =>
        counts.categories.map(({ name }) =>
          sum(tickets.filter((ticket) => ticket.month === month && ticket.topic === name).map(amountOf)),
        ),
      );
    for (const end of ['estimate', 'low', 'high']) {
      expect(counts.lines.map(({ cells }) => cells.map((cell) => cell[end]))).toEqual(pivot(() => 1));
      expect(sums.lines.map(({ cells }) => cells.map((cell) => cell[end]))).toEqual(
        pivot(({ amount }) => amount),
      );
    }
    expect(marksOf(counts)).toEqual([
      'common down in Apr 2024',
      'rare up in Apr 2024',
      'common up in May 2024',
      'rare down in May 2024',
    ]);
    expect(countsSentences(counts)[2]).toMatch(/^“rare” fell from \d+ in Apr 2024 to \d+ in May 2024\.$/);
  });

  test('are in no total once they are left out', async () => {
    const app = await fittedOn(sheet, onlyX);
    await app.ask('predict.summary', { of: 'sheet' });
    await app.ask('data.leaveOut', { view: {}, from: 0, to: 99, out: true });
    const [{ all, counting }, { totals }] = [
      await countsOf(app),
      await app.ask('predict.summary', { of: 'sheet' }),
    ];
    expect([all.rows, all.whole, sum(totals.categories.map(({ estimate }) => estimate))]).toEqual([
      800, 800, 800,
    ]);
    expect(counting).toBe('The totals are without 100 left-out rows.');
  });

  test('go into bands, at suggested or given cut points', async () => {
    const app = await fittedOn(sheet, onlyX);
    expect((await countsOf(app, { by: 'amount' })).lines).toHaveLength(4);
    const { lines } = await countsOf(app, { by: 'amount', cuts: [50], measure: 'share' });
    const under = tickets.filter(({ amount }) => amount < 50);
    expect(lines.map(({ name, rows }) => [name, rows])).toEqual([
      ['under 50', under.length],
      ['50 or more', 900 - under.length],
    ]);
    expect(lines[0].cells[0].estimate).toBe(
      under.filter(({ topic }) => topic === 'common').length / under.length,
    );
  });
});

test('a short or unfinished month is no fall', async () => {
  const dates = times(70, (day) => new Date(Date.UTC(2023, 0, 1 + day)).toISOString().slice(0, 10));
  const rows = dates.flatMap((date) => times(200, (at) => ({ date, x: at % 2, y: 'ab'[at % 2] })));
  const counts = await countsOf(await fittedOn(csvOf(rows), onlyX));
  expect(countsSection(counts).rows.map(([name, first]) => [name, first])).toEqual([
    ['Jan 2023', '3,100'],
    ['Feb 2023', '2,800'],
    ['Mar 2023 (11 of 31 days)', '1,100'],
    ['All', '7,000'],
  ]);
});

test('estimates add up both ways to Predict’s totals, and their ranges hold the truth', async () => {
  const covered: boolean[] = [];
  for (let seed = 0; seed < 6; seed++) {
    const { sheet, tickets } = backlog({ rows: 2_000, labelled: 0.12, strength: 1.5, shares: surge }, seed);
    const app = await fittedOn(sheet, onlyX);
    const counts = await countsOf(app);
    const { totals } = await app.ask('predict.summary', { of: 'sheet' });
    counts.categories.forEach(({ name }, at) => {
      const { estimate } = totals.categories.find((total) => total.name === name);
      expect(counts.all.cells[at].estimate).toBeCloseTo(estimate, 6);
      expect(sum(counts.lines.map(({ cells }) => cells[at].estimate))).toBeCloseTo(estimate, 2);
      counts.lines.forEach(({ cells }, month) => {
        const truth = tickets.filter((ticket) => ticket.month === month && ticket.topic === name).length;
        covered.push(cells[at].low <= truth && truth <= cells[at].high);
      });
    });
    for (const { cells, rows } of counts.lines)
      expect(sum(cells.map(({ estimate }) => estimate))).toBeCloseTo(rows, 6);
    expect(marksOf(counts)).toContain('rare up in Apr 2024');
  }
  expect(covered.filter(Boolean).length / covered.length).toBeGreaterThan(0.88);
});

test('a scored file is counted by its own columns too, and amounts may be below 0', async () => {
  const world = { rows: 600, labelled: 1, strength: 3, shares: surge };
  const covered: boolean[] = [];
  for (let seed = 0; seed < 8; seed++) {
    const [sheet, later] = [seed, 100 + seed].map((own) =>
      backlog(world, own).tickets.map(({ x, amount, topic }) => ({ x, net: amount - 50, y: topic })),
    );
    const app = await fittedOn(csvOf(sheet), onlyX);
    await app.open(csvOf(later.map(({ x, net }, at) => ({ x, net, desk: `desk ${at % 2}` }))));
    await expect(countsOf(app, {}, 'file')).rejects.toThrow(
      'no column “date” to count by. Choose “x”, “net” or “desk”.',
    );

    const { all, categories, lines } = await countsOf(
      app,
      { by: 'desk', measure: 'sum', amount: 'net' },
      'file',
    );
    expect(lines.map(({ name }) => name)).toEqual(['desk 0', 'desk 1']);
    expect(sum(all.cells.map(({ estimate }) => estimate))).toBeCloseTo(sum(later.map(({ net }) => net)), 6);
    all.cells.forEach(({ low, high }, at) => {
      const truth = sum(later.filter(({ y }) => y === categories[at].name).map(({ net }) => net));
      covered.push(low < truth && truth < high);
    });
  }
  expect(covered.filter(Boolean).length).toBeGreaterThanOrEqual(21);
});

test('many categories run down the page, and the report holds the chart with their names as text', async () => {
  const names = times(12, (at) => `<b>kind ${at}`);
  const rows = times(480, (at) => ({
    date: `2024-0${1 + (at % 8)}-01`,
    x: Math.floor(at / 40),
    y: names[Math.floor(at / 40)],
  }));
  const app = await fittedOn(csvOf(rows), { ...onlyX, test: { kind: 'none' } });
  const pages = countsPages(await countsOf(app));
  expect(pages.map(({ headings }) => headings.length)).toEqual([6, 5]);
  expect(pages[0].rows[0]).toEqual(['<b>kind 0', '5', '5', '5', '5', '5']);
  const html = await app.ask('report.html', { of: 'sheet', withRows: false, withTable: false });
  expect(html).toMatch(/<h2>Breakdown<\/h2>[^]*<svg[^]*5 other categories[^]*\(continued\)/);
  expect(html).not.toContain('<b>kind');
});

test('a mistyped year does not stretch the months, and a month without rows keeps its line', () => {
  const cells = [
    ...times(30, (at) => `2024-0${at < 15 ? 1 : 3}-${10 + at / 2}`.slice(0, 10)),
    '1924-02-02',
    '',
  ];
  const values = Float64Array.from(cells, (cell) => parseDate(cell, 'day-first'));
  const { levels } = linesOf({ kind: 'date', name: 'date', values }, { period: null, cuts: null });
  expect(levels).toEqual(['Earlier', 'Jan 2024', 'Feb 2024', 'Mar 2024', 'No date']);
});
