import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OWNER } from '@engine/files/owner';
import { scratchFolder } from '../../scratch-folder';
import { afterCrash, recover } from './crash';

/** Release 0.2.0 wrote it: a label, a colleague's labels and a fit stand in the changes after its snapshot. */
test('unsaved work of format version 2 comes back whole, and survives a second crash', async () => {
  const folder = scratchFolder();
  cpSync('test/fixtures/journal-2', join(folder, 'recovery', `${OWNER}-${randomUUID()}`), {
    recursive: true,
  });
  const app = afterCrash({ folder });
  await recover(app);
  expect((await app.shown('team')).slice(14, 18)).toEqual(['returns', 'billing', 'delivery', 'returns']);
  expect(await app.ask('compare.fits')).toHaveLength(1);

  await app.ask('data.correct', { column: 'team', row: 14, text: 'billing' });
  const again = afterCrash(app);
  await recover(again);
  expect((await again.shown('team')).slice(14, 18)).toEqual(['billing', 'billing', 'delivery', 'returns']);
  expect(await again.ask('compare.fits')).toHaveLength(1);
});
