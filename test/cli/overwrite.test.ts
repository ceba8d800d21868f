import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { madeUpMessages, messagesCsv } from '../fixtures/made-up-messages';
import { pigeonholeJson, pigeonholeProblem, scratchFolder } from './run';

it('reruns a fit over its own project, but replaces no other work unless told', async () => {
  const folder = scratchFolder();
  const write = (name: string, text: string) => (writeFileSync(join(folder, name), text), join(folder, name));
  const messages = madeUpMessages(90);
  const project = join(folder, 'desk.pigeonhole');
  const fit = (rows: number, save = project) => {
    const sheet = write('desk.csv', messagesCsv(messages.slice(0, rows), rows));
    return [
      'fit',
      sheet,
      '--target',
      'topic',
      '--as',
      'message=text',
      '--penalty',
      '1',
      '--folds',
      '0',
      '--save',
      save,
    ];
  };
  await pigeonholeJson(...fit(50));
  expect((await pigeonholeJson(...fit(60))).rows.used).toBe(60);

  const later = write('later.csv', messagesCsv(messages));
  await pigeonholeJson('add', project, later);
  const saved = readFileSync(project);
  expect(await pigeonholeProblem(...fit(60))).toMatch(/would be lost: 30 added rows.*--overwrite/);
  expect(await pigeonholeProblem(...fit(60, later))).toContain('is not a project');
  expect(readFileSync(project).equals(saved)).toBe(true);

  const copy = join(folder, 'copy.pigeonhole');
  const ann = write('ann.csv', messagesCsv(messages, 90));
  for (let run = 0; run < 2; run++)
    await pigeonholeJson('labels', project, ann, '--by', 'Ann', '--save', copy);
  expect(await pigeonholeProblem('add', project, later, '--save', copy)).toContain('30 labels');

  await pigeonholeJson(...fit(60), '--overwrite');
  expect((await pigeonholeJson('add', project, later, '--dry-run')).rows.added).toBe(30);
});
