import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

const DOWNLOAD_MS = 10 * 60_000;

/** The folder of package.json, two above both this source file and its bundle. */
export const packageFolder = join(__dirname, '..', '..');

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/**
 * The path of Electron's program, or null. The `electron` package downloads it on first use and prints a
 * stack trace when it cannot, so it is asked in a process of its own.
 */
export function findElectron(beforeDownload: () => void): string | null {
  const electronPackage = join(packageFolder, 'node_modules', 'electron');
  const chosen = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!existsSync(electronPackage)) return null;
  if (!chosen && !existsSync(join(electronPackage, 'dist'))) beforeDownload();
  const { stdout } = spawnSync(process.execPath, ['--print', 'require("./index.js")'], {
    cwd: electronPackage,
    encoding: 'utf8',
    timeout: DOWNLOAD_MS,
  });
  const path = stdout.trim().split('\n').at(-1) ?? '';
  return existsSync(path) ? path : null;
}
