import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { madeUpMessages, messagesCsv } from '../fixtures/made-up-messages';
import { pigeonhole, pigeonholeJson, pigeonholeProblem, scratchFolder } from './run';

it('does a monthly run: add, predict, bring in the outcomes, refit', async () => {
  const folder = scratchFolder();
  const write = (name: string, text: string) => (writeFileSync(join(folder, name), text), join(folder, name));
  const messages = madeUpMessages(140);
  const project = join(folder, 'desk.pigeonhole');
  const january = write('january.csv', messagesCsv(messages.slice(0, 100), 100));
  await pigeonholeJson('fit', january, '--target', 'topic', '--penalty', '1', '--save', project);

  const february = write('february.csv', messagesCsv(messages).replace('message', 'text'));
  expect(await pigeonholeProblem('add', project, february)).toContain('--column "message=NEW NAME"');
  const saved = readFileSync(project);
  const dry = await pigeonhole('add', project, february, '--column', 'message=text', '--dry-run');
  expect(dry.stdout).toContain('nothing was saved');
  expect(readFileSync(project).equals(saved)).toBe(true);
  expect(await pigeonholeJson('add', project, february, '--column', 'message=text')).toMatchObject({
    id: 'ticket',
    rows: { added: 40, skipped: 100, total: 140 },
    saved: true,
  });
  expect(await pigeonholeJson('add', project, february)).toMatchObject({ rows: { added: 0 }, saved: false });

  const predictions = join(folder, 'predictions.csv');
  await pigeonholeJson('predict', project, '--out', predictions);
  expect(await pigeonholeJson('labels', project, predictions)).toMatchObject({ unchecked: 40, saved: false });

  const outcomes = write('outcomes.csv', messagesCsv(messages, 140).replaceAll(',Billing', ',Money'));
  const brought = await pigeonholeJson('labels', project, outcomes, '--map', 'Money=Billing');
  expect(brought.labels).toMatchObject({ new: 40, agreeing: 100, conflicting: 0 });
  expect((await pigeonholeJson('fit', project, '--use', '--last-file')).rows.used).toBe(140);
  const { stdout, stderr } = await pigeonhole('predict', project);
  expect(stdout).not.toContain(',model,');
  expect(stderr).not.toMatch(/newer fit|out of date/);
  expect((await pigeonhole('fit', project)).stdout).toContain('fit 2');
});
