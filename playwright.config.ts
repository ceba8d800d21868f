import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { hasVirtualDisplays } from './test/journeys/harness/display';
import { missingFor } from './test/journeys/harness/runtimes';

const hasElectron = !missingFor('electron');

export default defineConfig({
  testDir: 'test/journeys',
  testMatch: '*.journey.ts',
  tsconfig: './tsconfig.json',
  timeout: 240_000,
  expect: { timeout: 60_000 },
  fullyParallel: true,
  workers: hasVirtualDisplays ? Math.min(availableParallelism(), 4) : 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // A journey tagged with one host's name runs in that host alone. Unless projects are named, each of the others
  // runs once: in Electron, or without that in Chromium.
  projects: [
    { name: 'chromium-only', grep: /@chromium/, default: hasElectron },
    { name: 'electron', grep: hasElectron ? /./ : /@electron/, grepInvert: /@chromium/ },
    { name: 'chromium', grepInvert: /@electron/, default: !hasElectron },
    { name: 'packaged', grep: /@main/, default: false },
  ],
});
