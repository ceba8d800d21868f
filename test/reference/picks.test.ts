import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openCsv } from '../engine/engine-under-test';

const tableOf = async (path: string) =>
  (await openCsv(readFileSync(`../shared/${path}`, 'utf8'))).engine.session.table;

test('NLU++ has several of 48 intents in a cell, and its texts have none', async () => {
  const table = await tableOf('texts/nlupp_banking_train.csv');
  expect(table.categories('intents').picks?.names).toHaveLength(48 + 1);
  expect(table.kind('text')).toBe('text');
});

test('select-all answers such as "5,6" are picks', async () => {
  const table = await tableOf('faults/select-all.csv');
  expect(table.categories('Q5').picks?.separator).toBe(',');
});
