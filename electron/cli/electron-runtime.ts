import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

const DOWNLOAD_MS = 10 * 60_000;

/** The folder of package.json, two above both this source file and its bundle. */
export const packageFolder = join(__dirname, '..', '..');

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** The `electron` package learns these names only from a download, and without one takes Linux's on every system. */
const programs: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'electron.exe',
  darwin: 'Electron.app/Contents/MacOS/Electron',
};

/**
 * The path of Electron's program, or null. The `electron` package downloads it on first use and prints a
 * stack trace when it cannot, so it is asked in a process of its own.
 */
export function findElectron(beforeDownload: () => void): string | null {
  const electronPackage = join(packageFolder, 'node_modules', 'electron');
  const chosen = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (chosen) {
    const program = join(chosen, programs[process.platform] ?? 'electron');
    return existsSync(program) ? program : null;
  }
  if (!existsSync(electronPackage)) return null;
  if (!existsSync(join(electronPackage, 'dist'))) beforeDownload();
  const { stdout } = spawnSync(process.execPath, ['--print', 'require("./index.js")'], {
    cwd: electronPackage,
    encoding: 'utf8',
    timeout: DOWNLOAD_MS,
  });
  const path = stdout.trim().split('\n').at(-1) ?? '';
  return existsSync(path) ? path : null;
}
