/** `npm run fixture`. Vitest runs it, since it loads the source as the tests do. */
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FORMAT_VERSION } from '@shared/project/format/migrations';
import { pigeonhole, pigeonholeJson, scratchFolder } from '../../cli/run';
import { writeEveryFeature } from './every-feature';
import { everyTermCsv } from './every-term';

const ANSWERS = 84;
const features = `test/fixtures/version-${FORMAT_VERSION}`;
const terms = `${features}-terms`;

test('the present format version gets its projects, and their answers', async () => {
  expect(existsSync(`${features}.pigeonhole`), 'A released version’s files are never written again').toBe(
    false,
  );
  await writeEveryFeature(`${features}.pigeonhole`);

  const sheet = join(scratchFolder(), 'customers.csv');
  writeFileSync(sheet, everyTermCsv());
  const options = ['--target', 'topic', '--several', ';', '--as', 'text=text'];
  const fit = pigeonholeJson('fit', sheet, ...options, '--save', `${terms}.pigeonhole`);
  expect(fit.terms.map(({ shape }) => shape)).toEqual(
    expect.arrayContaining(['curve', 'combination', 'words', 'meaning']),
  );

  for (const name of [features, terms]) {
    const lines = pigeonhole('predict', `${name}.pigeonhole`).stdout.split('\n');
    writeFileSync(`${name}-answers.csv`, lines.slice(0, 1 + ANSWERS).join('\n') + '\n');
  }
});
