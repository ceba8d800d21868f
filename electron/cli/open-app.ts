/** `pigeonhole [FILE]`: the window where Electron can run, and otherwise the same page in a browser. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Problem } from '@shared/problem';
import { listed, quoted } from '@shared/words/format';
import { findElectron, hasDisplay, packageFolder } from './electron-runtime';
import { printProgress } from './output';
import { subcommands } from './subcommands';

/** A runtime that lacks a system library or its sandbox ends well within this. */
const START_MS = 5000;

function existingFile(word: string): string {
  const found = existsSync(word) ? statSync(word) : null;
  if (found?.isFile()) return resolve(word);
  if (found) throw new Problem('not-a-file', `${quoted(word)} is a folder. Name a spreadsheet or a project.`);
  if (/[./\\]/.test(word))
    throw new Problem('no-file', `There is no file ${quoted(word)}. Check its name and folder.`);
  const commands = listed(
    subcommands.map(({ name }) => name),
    subcommands.length,
  );
  throw new Problem(
    'no-command',
    `${quoted(word)} is neither a command nor a file. The commands are ${commands}.`,
  );
}

/** Waits until the window is closed. False if Electron could not start. */
async function runWindow(electron: string, file: string | undefined): Promise<boolean> {
  // Chromium refuses to start its sandbox as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  // Editors built on Electron set this in their terminals, and it would start plain Node.
  const { ELECTRON_RUN_AS_NODE: _unset, ...env } = process.env;
  const started = performance.now();
  const child = spawn(electron, [...flags, packageFolder, ...(file ? [file] : [])], {
    stdio: 'inherit',
    env,
  });
  const [status] = await once(child, 'exit').catch(() => [1]);
  if (status !== 0 && performance.now() - started < START_MS) return false;
  process.exitCode = status ?? 1;
  return true;
}

/** The address is printed anyway, so a failure here needs no words. */
function showInBrowser(address: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  spawn(opener, [address], { stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref();
}

async function serve(reason: string, file: string | undefined): Promise<void> {
  const { startBrowserHost } = await import('../browser/server');
  const { page, singleUse } = await startBrowserHost(file);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));
  console.log(`${reason}Pigeonhole runs in your browser, on this computer only (Ctrl+C stops it): ${page}`);
  if (hasDisplay() && process.env.BROWSER !== 'none') showInBrowser(singleUse);
}

export async function openApp(words: string[], inBrowser: boolean): Promise<void> {
  const [file, ...others] = words.map(existingFile);
  if (others.length > 0)
    throw new Problem('many-files', 'Pigeonhole opens one file at a time. Name just one.');
  if (inBrowser) return serve('', file);
  if (!hasDisplay()) return serve('There is no display, so ', file);

  const electron = findElectron(() => printProgress("Downloading Electron's runtime, once…"));
  printProgress('');
  if (!electron) return serve("Electron's runtime is not available, so ", file);
  if (!(await runWindow(electron, file))) return serve('Electron could not start, so ', file);
}
