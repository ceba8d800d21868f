import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { alias } from './aliases.mjs';

const reference = 'test/reference/**/*.test.ts';

/** A replaced module or global would outlive its file, so these files get a process each. */
const mocking = readdirSync('test', { recursive: true })
  .map((path) => `test/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts') && /vi\.(mock|stubGlobal)\(/.test(readFileSync(path, 'utf8')));

const project = (name, settings) => ({ extends: true, test: { name, ...settings } });

export default defineConfig({
  resolve: { alias },
  test: {
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    setupFiles: ['test/english-locale.ts'],
    restoreMocks: true,
    unstubEnvs: true,
    projects: [
      // Files share a process, so the engine and the encoder are loaded and compiled once.
      project('unit', { include: ['test/**/*.test.ts'], exclude: [reference, ...mocking], isolate: false }),
      project('unit-isolated', { include: mocking, exclude: [reference] }),
      project('reference', { include: [reference], testTimeout: 600_000, hookTimeout: 600_000 }),
      project('fixture', { include: ['test/engine/format/write-fixtures.ts'] }),
    ],
  },
});
