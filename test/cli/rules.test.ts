import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pigeonhole, pigeonholeJson, pigeonholeProblem, scratchFolder } from './run';

test('rules are added, ordered and removed, and decide a later file’s rows', () => {
  const folder = scratchFolder();
  const [sheet, later, project] = ['bank.csv', 'later.csv', 'bank.pigeonhole'].map((name) =>
    join(folder, name),
  );
  const rows = Array.from({ length: 90 }, (_, row) => {
    const [shop, topic] = [
      ['Tesco', 'food'],
      ['Shell', 'car'],
      ['Ikea', 'home'],
    ][row % 3];
    return [shop, row + 0.5, row < 60 ? topic : ''].join();
  });
  writeFileSync(sheet, ['shop,amount,topic', ...rows].join('\n'));
  writeFileSync(later, 'shop,sum\nTesco,10\nTesco,500\nAldi,20\nShell,30\n');
  pigeonholeJson('fit', sheet, '--target', 'topic', '--feature', 'shop', '--penalty', '1', '--save', project);

  const food = ['rules', project, '--add', 'Food', '--any', 'tesco, aldi'];
  expect(pigeonholeJson(...food, '--dry-run')).toMatchObject({
    rules: [{ category: 'food', matches: 30, decides: 10, labelled: 20, agreeing: 20 }],
    saved: false,
  });
  pigeonholeJson(...food);
  const large = ['--add', 'home', '--is', 'shop=tesco', '--from', 'amount=400', '--place', '1'];
  expect(pigeonhole('rules', project, ...large).stdout).toMatch(
    /1 +home .*shop is “Tesco”; amount is from 400\n2 +food/,
  );
  expect(pigeonholeProblem('rules', project, '--add', 'home', '--from', 'amount=lots')).toContain(
    'not a number',
  );
  expect(pigeonholeProblem('rules', project, '--remove', '3')).toContain('no rule 3');

  const decided = (...options: string[]) =>
    pigeonholeJson('predict', project, later, ...options).predictions.map(
      ({ decidedBy, finalCategory }) => `${decidedBy} ${finalCategory}`,
    );
  expect(decided('--column', 'amount=sum')).toEqual(['rule food', 'rule home', 'rule food', 'model car']);
  pigeonholeJson('rules', project, '--remove', '1');
  expect(decided()[1]).toBe('rule food');
});
