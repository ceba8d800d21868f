/** test/fixtures/study/make.R makes R's figures for the public tables. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { partsUnlikeR } from '../shared/study/beside-r';

const studies = JSON.parse(readFileSync('test/reference/study.json', 'utf8'));

test.each(Object.entries<any>(studies))('%s: every figure is R’s', async (_, figures) => {
  expect(await partsUnlikeR(figures)).toEqual([]);
});
