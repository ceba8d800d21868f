import { expect, test } from 'vitest';
import { decodeProject } from '@engine/files/project-file';
import { FORMAT_VERSION } from '@shared/project/format/migrations';
import { emptyProject } from '@shared/project/project';
import { skipWithoutEncoder } from '../../encoder/skip';
import { startEngine } from '../engine-under-test';
import { projectOfVersion } from './every-feature';
import { tour } from './tour';

async function openVersion(version: number) {
  const app = startEngine();
  const name = `version-${version}.pigeonhole`;
  await app.ask('project.open', {
    file: app.engine.chosenFiles.grant({ name, bytes: await projectOfVersion(version) }),
  });
  return app;
}

const versions = Array.from({ length: FORMAT_VERSION }, (_, at) => at + 1);

test('the present version’s project uses every part (`npm run fixture` writes it from every-feature.ts)', async () => {
  skipWithoutEncoder();
  const project = decodeProject({ name: 'present', bytes: await projectOfVersion(FORMAT_VERSION) });
  for (const [part, empty] of Object.entries(emptyProject())) expect(project[part], part).not.toEqual(empty);
});

test.each(versions)('the project of version %i holds what was put into it', async (version) => {
  const app = await openVersion(version);
  const { target, ...open } = await app.ask('project.current');
  expect(open).toMatchObject({ status: 'saved', leftOut: 1 });
  expect(open.columns.map(({ kind }) => kind).join()).toBe(
    `id,category,text,number,category,date,category${version < 3 ? '' : ',number'}`,
  );
  expect(target.categories.map(({ name }) => name)).toEqual(['billing', 'returns', 'delivery']);
  expect((await app.shown('team')).slice(14, 17)).toEqual(['returns', 'billing', '']);
  expect((await app.shown('amount'))[5]).toBe('12,50');
  expect(await app.shown('region')).toContain('South coast');
  expect((await app.ask('label.overview')).categories[0].description).toBe('Invoices and payments');
  expect(await app.ask('compare.fits')).toHaveLength(2);
  expect((await app.ask('study.setup')).choices.reference).toBe('delivery');
});

test.each(versions)('every screen works on the project of version %i', async (version) => {
  // From version 3 on, a fit of texts needs the encoder for a later file.
  if (version >= 3) skipWithoutEncoder();
  expect(await tour(await openVersion(version))).toEqual([]);
});

test.each(versions)('a fit of version %i keeps its lead of one method over the other', async (version) => {
  const app = await openVersion(version);
  const { candidates, comparison, leads } = await app.ask('compare.result', { fit: 1, allRows: false });
  expect(candidates.map(({ method }) => method)).toEqual(['multinomial', 'oneVsRest']);
  expect(comparison.leads).toMatchObject([{ first: 0, second: 1 }]);
  expect(leads[0]).toMatch(/^Multinomial minus one-vs-rest: -?\d/);
  expect(leads).toHaveLength(1 + comparison.baselines.length);
});
