import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { agreementOf } from '@shared/people/agreement/agreement';
import { cohensKappa, krippendorffsAlpha } from '@shared/people/agreement/coefficients';
import { sharedRows } from '@shared/people/agreement/patterns';
import { citation, verdictSentence } from '@shared/people/agreement/words';
import { applyChanges } from '@shared/project/change';
import { addJudgements, judgedRows } from '@shared/project/edits/judgements';
import { Table } from '@shared/project/table';
import { csv, projectOf } from '../../engine/incoming/project-under-test';
import { coverage, type World } from './coverage';

const fromR = Object.entries<any>(JSON.parse(readFileSync('test/fixtures/agreement/irr.json', 'utf8')));

/** By person and then by row. */
async function agreementAmong(labels: (string | null)[][]) {
  const rows = labels[0].map((_, row) => [`A${row}`, `note ${row}`, '']);
  const { project } = (await projectOf(csv('id,note,topic', rows), 'topic')).session;
  const sets = labels.map((given, person) => ({
    column: 'topic',
    person: `P${person}`,
    fileName: 'theirs.csv',
    origin: 'imported' as const,
    isFirst: false,
    // The order of an answer's categories says nothing.
    answers: given.map((label) => (person % 2 ? label?.split('; ').reverse() : label?.split('; ')) ?? []),
    ...judgedRows(Int32Array.from(given, (label, row) => (label === null ? -1 : row))),
  }));
  return agreementOf(sharedRows(new Table(applyChanges(project, addJudgements(project, sets)).project)));
}

describe('agreement', () => {
  it.each(fromR)('is that of R’s irr for %s', async (_, expected) => {
    const found = await agreementAmong(expected.labels);
    const figures = ({ alpha, pairs }) => [alpha, ...pairs.map(({ kappa }) => kappa)];
    const close = ({ alpha, kappas }) => [alpha, ...kappas].map((value) => expect.closeTo(value, 12));
    expect(figures(found)).toEqual(close(expected));
    expect(found.categories.map(({ name }) => name).sort()).toEqual(Object.keys(expected.categories));
    for (const category of found.categories)
      expect(figures(category)).toEqual(close(expected.categories[category.name]));
  });

  it('sets what both gave on the diagonal, and the rest against each other', async () => {
    const { pairs, hasSeveral } = await agreementAmong([
      ['post; goods', 'post', 'staff'],
      ['post; staff', 'post; goods', 'staff'],
    ]);
    expect(hasSeveral).toBe(true);
    expect(pairs[0].matrix.map(({ first, second, rows }) => `${first} ${second} ${rows}`).sort()).toEqual([
      'goods staff 1',
      'null goods 1',
      'post post 2',
      'staff staff 1',
    ]);
  });

  it('has no coefficient where only one category was ever given', async () => {
    const found = await agreementAmong([Array(5).fill('post'), Array(5).fill('post')]);
    expect([found.alpha, found.pairs[0].kappa, citation(found)]).toEqual([null, null, null]);
  });

  it('does not call a few rows of perfect agreement reliable, as it does many', async () => {
    const perfect = (rows: number) => Array(2).fill(Array.from({ length: rows }, (_, row) => 'ab'[row % 2]));
    expect(verdictSentence(await agreementAmong(perfect(8)))).toContain('More shared rows');
    expect(verdictSentence(await agreementAmong(perfect(100)))).toContain('can be relied on');
  });

  it('has an interval round it, whatever the order of the rows', () => {
    const pattern = fc.record({
      values: fc.tuple(fc.nat(3), fc.nat(3)),
      rows: fc.integer({ min: 1, max: 40 }),
    });
    const property = fc.property(fc.array(pattern, { minLength: 1 }), (patterns) => {
      for (const coefficient of [cohensKappa, krippendorffsAlpha]) {
        const found = coefficient(patterns);
        expect(coefficient([...patterns].reverse())).toEqual(found);
        if (!found) continue;
        const rising = [-1.000001, found.low, found.value, found.high, 1];
        expect([...rising].sort((a, b) => a - b)).toEqual(rising);
      }
    });
    fc.assert(property, { seed: 19, numRuns: 25 });
  });
});

describe('a 95% interval', () => {
  const worlds: [string, typeof cohensKappa, World, number][] = [
    [
      'kappa where one person leans',
      cohensKappa,
      { shares: [0.5, 0.3, 0.2], skills: [0.6, 0.9], leans: true },
      50,
    ],
    ['kappa for a rare category', cohensKappa, { shares: [0.92, 0.08], skills: [0.8, 0.75] }, 80],
    [
      'alpha with gaps and hard rows',
      krippendorffsAlpha,
      { shares: [0.7, 0.3], skills: [0.9, 0.7, 0.8], hard: 0.3, absent: 0.5 },
      120,
    ],
  ];
  // Of 300 intervals that hold 95 times in 100, fewer than 92% hold less than once in 100.
  it.each(worlds)('holds the true %s, and is not boundless', (_, coefficient, world, rows) => {
    const held = coverage(coefficient, world, { rows, runs: 300, seed: 7 });
    expect(held).toBeGreaterThanOrEqual(0.92);
    expect(held).toBeLessThan(1);
  });
});
