import { expect, test } from 'vitest';
import { verdictCode } from '@shared/evaluation/verdict';
import { methods } from '@shared/model/model';
import { startEngine } from './engine-under-test';

test.each([
  ['astronauts.csv', 'practically-the-same'],
  ['crew.tsv', 'multinomial-better'],
  ['candy.csv', 'not-enough-data'],
])('the example %s shows what it promises', async (name, verdict) => {
  const app = startEngine();
  await app.ask('project.openExample', { name });
  const number = await app.ask('compare.fit');
  expect(verdictCode(app.engine.session.project.fits.get(number)!.comparison!, methods)).toBe(verdict);
});

test('the example messages are text, waiting for labels', async () => {
  const app = startEngine();
  await app.ask('project.openExample', { name: 'messages.tsv' });
  const { columns, target } = await app.ask('project.current');
  expect([columns.map(({ kind }: any) => kind), target]).toEqual([['id', 'text'], null]);
});
