import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { findElectron, hasDisplay } from '../../../electron/cli/electron-runtime';
import type { HostName } from './app';
import { hasVirtualDisplays } from './display';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  return [
    process.env.CHROMIUM_PATH ?? '',
    ...onPath,
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    join(process.env.PROGRAMFILES ?? '', 'Google/Chrome/Application/chrome.exe'),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** Looking may mean a download that fails slowly, so the workers inherit the answer. */
function hasElectron(): boolean {
  process.env.JOURNEYS_ELECTRON ??= findElectron(() => console.log('Downloading Electron…')) ?? 'none';
  return process.env.JOURNEYS_ELECTRON !== 'none';
}

/** What this machine lacks to run journeys in a host, and how to get it. */
export function missingFor(host: HostName): string | undefined {
  if (host === 'chromium')
    return findChromium() ? undefined : 'no Chromium or Chrome was found. Install one, or set CHROMIUM_PATH.';
  if (!hasVirtualDisplays && !hasDisplay())
    return 'there is no display. Install xvfb, and `npm test` will use it.';
  if (host === 'electron' && !hasElectron())
    return 'its runtime could not be downloaded. Run `npx install-electron` online, or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds one.';
}
