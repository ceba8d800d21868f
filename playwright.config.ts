import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/journeys',
  testMatch: '*.journey.ts',
  tsconfig: './tsconfig.json',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // Windows share one display, one keyboard focus and one clipboard.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // A journey tagged with one host's name runs in that host alone.
  projects: [
    { name: 'electron', grepInvert: /@chromium/ },
    { name: 'chromium', grepInvert: /@electron/ },
    ...(process.env.PIGEONHOLE_PACKAGED ? [{ name: 'packaged', grep: /@main/ }] : []),
  ],
});
