import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { madeUpMessages, messagesCsv } from '../fixtures/made-up-messages';
import { pigeonhole, pigeonholeJson, pigeonholeProblem, scratchFolder } from './run';

test('review lists unlabelled rows and the changed label, by the sheet’s row numbers', async () => {
  const folder = scratchFolder();
  const [sheet, project] = [join(folder, 'messages.csv'), join(folder, 'messages.pigeonhole')];
  const messages = madeUpMessages(200);
  const wrong = messages[9].topic === 'Billing' ? 'Account' : 'Billing';
  writeFileSync(
    sheet,
    messagesCsv(
      messages.map((row, at) => (at === 9 ? { ...row, topic: wrong } : row)),
      150,
    ),
  );
  await pigeonholeJson('fit', sheet, '--target', 'topic', '--folds', '0', '--save', project);

  const { next, suspects } = await pigeonholeJson('review', project, '--count', '7');
  expect([next.length, suspects.length]).toEqual([7, 7]);
  for (const { row, suggestion } of next)
    expect([row >= 152, suggestion]).toEqual([true, messages[row - 2].topic]);
  expect(suspects[0]).toMatchObject({ row: 11, label: wrong, suggestion: messages[9].topic });
  expect((await pigeonhole('review', project)).stdout).toMatch(new RegExp(`\\b11 +${wrong} `));
  expect(await pigeonholeProblem('review', sheet)).toContain('not a project with a label column');
});
