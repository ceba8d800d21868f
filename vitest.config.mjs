import { defineConfig } from 'vitest/config';
import { alias } from './aliases.mjs';

const project = (name, include, exclude, testTimeout) => ({
  resolve: { alias },
  test: {
    name,
    include,
    exclude,
    testTimeout,
    hookTimeout: testTimeout,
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
