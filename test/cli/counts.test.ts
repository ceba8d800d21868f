import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { backlog } from '../fixtures/made-up-shifts';
import { pigeonhole, pigeonholeJson, pigeonholeProblem, scratchFolder } from './run';

test('counts by month agree with predict’s totals, and are written as figures or a page', () => {
  const folder = scratchFolder();
  const [sheet, project, csv, html] = ['tickets.csv', 'tickets.pigeonhole', 'counts.csv', 'counts.html'].map(
    (name) => join(folder, name),
  );
  writeFileSync(sheet, backlog({ rows: 900, labelled: 0.3, strength: 2, shares: () => [0.1, 0.3] }, 1).sheet);
  pigeonholeJson('fit', sheet, '--target', 'y', '--plain', '--save', project);

  const { totals } = pigeonholeJson('predict', project);
  const { period, categories, all, lines } = pigeonholeJson('counts', project, '--out', csv);
  expect([period, categories]).toEqual(['month', totals.categories.map(({ name }) => name)]);
  totals.categories.forEach(({ estimate, low, high }, at) =>
    expect([all.cells[at].estimate, all.cells[at].low, all.cells[at].high]).toEqual(
      [estimate, low, high].map((value) => expect.closeTo(value, 6)),
    ),
  );
  const written = Papa.parse<any>(readFileSync(csv, 'utf8'), { header: true, skipEmptyLines: true }).data;
  expect(written).toHaveLength(18);
  expect([written[0].date, Number(written[0].estimate)]).toEqual([
    'Jan 2024',
    expect.closeTo(lines[0].cells[0].estimate, 5),
  ]);

  const { stdout } = pigeonhole(
    'counts',
    project,
    sheet,
    '--by',
    'x',
    '--cuts',
    '1,3',
    '--sum',
    'amount',
    '--out',
    html,
  );
  expect(stdout).toMatch(/Sum of “amount” in each category of “y”, by “x”\n.*\nunder 1 /);
  expect(readFileSync(html, 'utf8')).toContain('<svg');
  expect(pigeonholeProblem('counts', project, '--by', 'region')).toContain('Choose “date”, “amount” or “x”');
  expect(pigeonholeProblem('counts', project, '--out', sheet)).toContain('tickets.csv');
});
