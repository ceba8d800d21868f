import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Engine } from '@engine/engine';
import type { Jobs } from '@engine/jobs';
import { unwrap } from '@shared/problem';

/** The real engine, asked as the page asks it. */
export function startEngine(folder: string, jobs: Jobs) {
  const engine = new Engine(folder, jobs, () => undefined);
  return { engine, ask: async (name: string, input = {}) => unwrap(await engine.ask(name, input)) };
}

export async function inFreshFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'pigeonhole-'));
  return work(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

interface OpenSheet extends Pick<ReturnType<typeof startEngine>, 'ask'> {
  session: Engine['session'];
  drop: (csv: string) => ReturnType<Engine['chosenFiles']['grant']>;
}

/** Opens a CSV text in an engine of its own. */
export const withSheet = <T>(jobs: Jobs, csv: string, work: (sheet: OpenSheet) => Promise<T>): Promise<T> =>
  inFreshFolder(async (folder) => {
    const { engine, ask } = startEngine(folder, jobs);
    const drop = (text: string) =>
      engine.chosenFiles.grant({ name: 'made-up.csv', bytes: Buffer.from(text) });
    await ask('project.open', { file: drop(csv) });
    return work({ ask, drop, session: engine.session }).finally(() => ask('project.close'));
  });
