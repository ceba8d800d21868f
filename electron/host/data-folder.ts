import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Problem } from '@shared/problem';

function settingsFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA ?? join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

/** Both hosts use one folder, so work that one of them left behind is offered by the other. */
export function openDataFolder(): string {
  const folder = resolve(process.env.PIGEONHOLE_DATA || join(settingsFolder(), 'Pigeonhole'));
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch {
    throw new Problem(
      'no-data-folder',
      `Pigeonhole cannot create its data folder, ${folder}. Set PIGEONHOLE_DATA to a folder that you can write to.`,
    );
  }
  return folder;
}
