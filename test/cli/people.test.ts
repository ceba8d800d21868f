import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { filledIn } from '../engine/incoming/workbooks';
import { madeUpMessages, topics } from '../fixtures/made-up-messages';
import { pigeonhole, pigeonholeJson, pigeonholeProblem, scratchFolder } from './run';

test('three people’s workbooks go out, and an alpha and an agreed sheet come back', async () => {
  const folder = scratchFolder();
  const [sheet, project, open] = ['desk.csv', 'desk.pigeonhole', 'open.xlsx'].map((name) =>
    join(folder, name),
  );
  const messages = madeUpMessages(200).map((message, at) => ({ ticket: `T-${at}`, ...message }));
  const truth = new Map(messages.map(({ ticket, topic }) => [ticket, topic]));
  writeFileSync(
    sheet,
    Papa.unparse(
      messages.map(({ ticket, text, topic }, at) => ({ ticket, text, topic: at < 40 ? topic : '' })),
    ),
  );
  pigeonholeJson('fit', sheet, '--target', 'topic', '--penalty', '1', '--save', project);
  expect(pigeonholeJson('agreement', project)).toMatchObject({ alpha: null, pairs: [] });

  const share = ['share', project, '--out', join(folder, 'out'), '--rows', '10', '--overlap', '30'];
  const people = ['Ann', 'Bob', '../Cy'].flatMap((person) => ['--with', person]);
  const { workbooks } = pigeonholeJson(...share, ...people);
  expect(workbooks[2]).toEqual({
    person: '../Cy',
    rows: 40,
    file: join(folder, 'out', '.. Cy - desk.xlsx'),
  });
  expect(pigeonholeProblem(...share, ...people)).toContain('may hold labels');
  for (const [place, { file }] of workbooks.entries()) {
    // In the first five rows, which are of the overlap, everyone says something else. In the next five, Ann errs.
    const labelOf = ({ ticket }, at: number) => {
      const wrong = topics.filter((topic) => topic !== truth.get(ticket));
      return at < 5 || (at < 10 && place === 0)
        ? [...wrong.slice(0, 2), truth.get(ticket)][place]
        : truth.get(ticket);
    };
    writeFileSync(file, await filledIn(readFileSync(file), labelOf as any));
    pigeonholeJson('labels', project, file);
  }

  const agreement = pigeonholeJson('agreement', project);
  expect(agreement).toMatchObject({ rows: 30, agreed: 20, open: 10 });
  expect(agreement.pairs.at(-1)).toMatchObject({ people: ['Bob', '../Cy'], rows: 30, agreed: 25 });
  expect(pigeonhole('agreement', project).stdout).toContain(`α = ${agreement.alpha.toFixed(2)}`);

  expect(pigeonholeJson('disagreements', project, '--majority', '--out', open).settled).toBe(5);
  writeFileSync(open, await filledIn(readFileSync(open), ({ ticket }) => truth.get(ticket)!));
  expect(pigeonholeJson('disagreements', project, '--settle', open)).toMatchObject({
    settled: 5,
    open: [],
  });
  expect(pigeonholeJson('agreement', project)).toEqual({ ...agreement, open: 0 });
  const rows = Papa.parse<any>(pigeonhole('export', project).stdout, { header: true }).data;
  expect(rows.filter(({ ticket, topic }) => topic && topic !== truth.get(ticket))).toEqual([]);
});
