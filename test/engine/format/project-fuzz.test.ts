import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeProject } from '@engine/files/project-file';
import { encodeRecord } from '@engine/files/record';
import { logPath } from '@engine/log';
import { Problem } from '@shared/problem';
import { FORMAT_VERSION } from '@shared/project/format/migrations';
import { changesOf } from '@shared/project/format/stored-changes';
import { seededRandom } from '@shared/random/random';
import { createHash } from 'node:crypto';
import { fuzzing } from '../../shared/reading/fuzzing';
import { startEngine } from '../engine-under-test';
import { projectOfVersion } from './every-feature';
import { mutate } from './mutations';
import { tour } from './tour';

const name = 'strange.pigeonhole';
const saved = await projectOfVersion(FORMAT_VERSION);
const sound = () => new Uint8Array(saved);

function opens(bytes: Uint8Array) {
  try {
    return Boolean(decodeProject({ name, bytes }));
  } catch (error) {
    expect(error).toBeInstanceOf(Problem);
    expect(error.message).toContain(name);
    return false;
  }
}

test('changed bytes under a fresh checksum open or are refused by name', { timeout: 0 }, () => {
  const flips = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const outcomes = new Set<boolean>();
  fc.assert(
    fc.property(flips, (flips) => {
      const bytes = sound();
      const body = bytes.subarray(56);
      for (const [at, byte] of flips) body[at % body.length] = byte;
      bytes.set(createHash('sha256').update(body).digest(), 24);
      outcomes.add(opens(bytes));
    }),
    fuzzing(200),
  );
  expect(outcomes.size).toBe(2);
});

test(
  'a well-sealed project with altered contents is refused, or no screen faults on it',
  { timeout: 0 },
  async () => {
    const { seed, numRuns } = fuzzing(40);
    const app = startEngine();
    const faults: string[] = [];
    let opened = 0;
    for (let run = 0; run < numRuns; run++) {
      const changes = structuredClone(changesOf(decodeProject({ name, bytes: sound() })));
      const what = mutate(changes, seededRandom(seed * 1e6 + run));
      const bytes = new Uint8Array(Buffer.concat(await encodeRecord(changes)));
      if (!opens(bytes)) continue;
      opened++;
      const outcome = await app.engine.ask('project.open', {
        file: app.engine.chosenFiles.grant({ name, bytes }),
      });
      const refusals = outcome.ok ? await tour(app) : [['project.open', outcome.problem.code]];
      const faulted = refusals.filter(([, code]) => code === 'fault' || code.startsWith('project-'));
      if (faulted.length > 0) faults.push(`${run}: ${what}: ${faulted.map(([message]) => message)}`);
    }
    expect(faults, faults.length > 0 ? readFileSync(logPath(app.folder), 'utf8').slice(0, 3000) : '').toEqual(
      [],
    );
    expect(opened).toBeGreaterThan(numRuns / 5);
  },
);
