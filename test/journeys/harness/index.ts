import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { App, type HostName } from './app';
import { missingFor } from './runtimes';

export { expect, type App };

/** Gives each journey a running `app` with a private folder, in the host that its project names. */
export const test = base.extend<{ app: App }, { missing: string | undefined }>({
  missing: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const missing = missingFor(project.name as HostName);
      if (missing && process.env.CI) throw new Error(`The ${project.name} journeys must run, but ${missing}`);
      if (missing) console.log(`Skipping the ${project.name} journeys: ${missing}`);
      await use(missing);
    },
    { scope: 'worker', timeout: 0 },
  ],

  app: async ({ missing }, use, info) => {
    info.skip(missing !== undefined, missing);
    const folder = mkdtempSync(join(tmpdir(), 'pigeonhole-journey-'));
    const app = new App(info.project.name as HostName, folder);
    try {
      await app.launch();
      await use(app);
      if (info.status !== info.expectedStatus)
        await app.page.screenshot({ path: info.outputPath('failure.png'), timeout: 5000 }).catch(() => null);
    } finally {
      await app.kill();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    }
    expect(app.complaints, "the page's console").toEqual([]);
  },
});
