import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.journey.ts',
  tsconfig: '../tsconfig.json',
  outputDir: '../test-results',
  timeout: 600_000,
  expect: { timeout: 120_000 },
  projects: [{ name: 'electron' }, { name: 'chromium' }],
});
