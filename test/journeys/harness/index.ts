import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { App, type HostName } from './app';
import { hasVirtualDisplays, onVirtualDisplay } from './display';
import { missingFor } from './runtimes';

export { expect, type App };

const hostOf = (project: { name: string }) => project.name.replace(/-only$/, '') as HostName;

/** Gives each journey a running `app` with a private folder, in the host that its project names. */
export const test = base.extend<{ app: App }, { display: undefined; missing: string | undefined }>({
  /* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern. */
  display: [
    ({}, use) => (hasVirtualDisplays ? onVirtualDisplay(() => use(undefined)) : use(undefined)),
    { scope: 'worker', auto: true },
  ],

  missing: [
    async ({}, use, { project }) => {
      const missing = missingFor(hostOf(project));
      if (missing) console.log(`Skipping the ${project.name} journeys: ${missing}`);
      await use(missing);
    },
    { scope: 'worker', timeout: 0 },
  ],

  app: async ({ missing }, use, info) => {
    info.skip(missing !== undefined, missing);
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'pigeonhole-journey-')));
    const app = new App(hostOf(info.project), folder);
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
