import { defineConfig } from '@playwright/test';
import journeys from '../../playwright.config';

export default defineConfig({
  ...journeys,
  testDir: '.',
  testMatch: 'pictures.ts',
  tsconfig: '../../tsconfig.json',
  outputDir: '../../test-results',
  projects: [{ name: 'chromium' }],
});
