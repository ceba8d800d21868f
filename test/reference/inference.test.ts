import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { largestGap, sorted, tableOf } from '../shared/study/studies';

const csv = (file: string) => readFileSync(`../shared/data/${file}`, 'utf8');
const references = readdirSync('../shared/reference').filter((name) => name.startsWith('inference-'));
const referenceIn = (name: string) => JSON.parse(readFileSync(`../shared/reference/${name}`, 'utf8'));

function tableFor({ file, target, features, reference, baselines, weight }) {
  const kinds = Object.fromEntries(features.map((name) => [name, name in baselines ? 'category' : 'number']));
  return tableOf(csv(file), target, {
    features,
    kinds,
    weight,
    reference,
    baselines: Object.entries(baselines),
  });
}

test.each(references)('%s is matched', async (name) => {
  const wanted = referenceIn(name);
  const table = await tableFor(wanted);
  expect(table.method).toBe(wanted.method);
  expect(table.observations).toBe(wanted.observations);
  const tolerance = wanted.method === 'firth' ? 1e-4 : 1e-6;
  expect(largestGap(sorted(table.coefficients), sorted(wanted.coefficients))).toBeLessThan(tolerance);
  if (wanted.method === 'firth') return;
  const { logLikelihood, nullLogLikelihood, aic, bic } = wanted;
  expect(largestGap(table.fit, { logLikelihood, nullLogLikelihood, aic, bic })).toBeLessThan(1e-6);
  expect(largestGap(table.tests, wanted.tests)).toBeLessThan(1e-6);
});

test('the alligator counts give the same table as the alligator rows', async () => {
  const counted = referenceIn('inference-alligator.json');
  const rows = await tableFor({ ...counted, file: 'alligator_food_rows.csv', weight: null });
  // The two differ only in what they say of the sheet: 36 of its 40 counts are above 0.
  const description = { ...rows.description, sheetRows: 40, steps: [{ reason: 'no-weight', rows: 4 }] };
  const wanted = { ...rows, weighting: 'counts', weight: 'count', completeRows: 36, description };
  expect(largestGap(await tableFor(counted), wanted)).toBeLessThan(1e-8);
});

test('the penguins’ separation is named by column, value and category', async () => {
  const { notes } = await tableFor(referenceIn('inference-penguins-firth.json'));
  expect(notes.find(({ column }) => column === 'island')?.message).toContain(
    'no row with “Dream” is “Gentoo”',
  );
});

test('adult_train.csv gets a table without the column that repeats another', async () => {
  const table = await tableOf(csv('adult_train.csv'), 'income');
  expect(table).toMatchObject({ method: 'firth', observations: 30_162 });
  expect(table.notes).toContainEqual(
    expect.objectContaining({ code: 'repeated-column', column: 'education_num' }),
  );
  expect(table.tests.map(({ kind }) => kind)).toEqual(Array(13).fill('penalised-likelihood-ratio'));
});
