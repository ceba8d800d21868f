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
