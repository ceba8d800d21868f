import { defineConfig } from 'vitest/config';
import { alias } from './aliases.mjs';
import { patchWorkbookLibraries } from './scripts/patch-workbook-libraries.mjs';

const project = (name, include, exclude, testTimeout) => ({
  resolve: { alias },
  plugins: [patchWorkbookLibraries()],
  test: {
    name,
    include,
    exclude,
    testTimeout,
    hookTimeout: testTimeout,
    server: { deps: { inline: ['hucre', '@e965/xlsx'] } },
  },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', ['test/**/*.test.ts'], ['test/reference/**'], 60_000),
      project('reference', ['test/reference/**/*.test.ts'], [], 600_000),
    ],
  },
});
