import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { commandPath, pigeonhole, pigeonholeProblem, scratchFolder } from './run';

test('--version and --help', () => {
  expect(pigeonhole('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(pigeonhole('--help').stdout).toMatch(/Usage: pigeonhole.*inspect/s);
  expect(pigeonhole('inspect', '--help').stdout).toContain('--sheet');
  expect(pigeonhole('help', 'inspect').stdout).toContain('--sheet');
});

test.each([
  [['inspcet', 'a.csv', '--json'], /“inspcet” is neither a command nor a file\. The commands are inspect/],
  [['gone.csv'], /There is no file “gone.csv”/],
  [['LICENSE/a.csv'], /There is no file “LICENSE\/a.csv”/],
  [['test'], /“test” is a folder/],
  [['LICENSE', 'package.json'], /one file at a time/],
  [['--colour'], /^Unknown option '--colour'/],
  [['inspect'], /^Missing required argument/],
  [['inspect', 'a.csv', '--as', 'age=integer'], /KIND is one of number, category, text, date, id/],
])('refuses %j in one line', (words, message) => {
  const said = pigeonholeProblem(...words);
  expect(said).toMatch(message);
  expect(said).not.toContain('\n');
});

test('ends quietly when the reader of its output has gone', async () => {
  const child = spawn(process.execPath, [
    commandPath,
    'inspect',
    'electron/engine/examples/candy.csv',
    '--json',
  ]);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect(status).toBe(0);
  expect(stderr).not.toMatch(/EPIPE/);
});

describe.runIf(process.platform === 'linux')('opening the app', () => {
  /** `runtime` is a shell script that stands where Electron would. */
  async function firstOutput(display: string, runtime?: string, env = {}) {
    const folder = scratchFolder();
    if (runtime) writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${runtime}`, { mode: 0o755 });
    const child = spawn(process.execPath, [commandPath, 'LICENSE'], {
      env: {
        DISPLAY: display,
        BROWSER: 'none',
        PIGEONHOLE_DATA: folder,
        TMPDIR: folder,
        ELECTRON_OVERRIDE_DIST_PATH: folder,
        ...env,
      },
    });
    const ended = once(child, 'exit');
    onTestFinished(async () => void (child.kill(), await ended));
    return String(await once(child.stdout, 'data'));
  }

  test('hands Electron the app and the file’s whole path', async () => {
    expect(await firstOutput('unused', 'echo "$@"')).toContain(`${process.cwd()} ${process.cwd()}/LICENSE`);
  });

  test('gives the browser an address that works only once', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'xdg-open'), '#!/bin/sh\necho "$1" > "$PATH/given"', { mode: 0o755 });
    const [page] = /http\S+/.exec(await firstOutput('unused', undefined, { PATH: folder, BROWSER: '' }))!;
    const given = () => readFileSync(join(folder, 'given'), 'utf8').trim();
    await expect.poll(given, { timeout: 20_000 }).toMatch(/^http/);
    expect(given()).not.toBe(page);
    expect(await fetch(given())).toMatchObject({ status: 200, url: page });
    expect(await fetch(given())).toMatchObject({ status: 403 });
  });

  test.each([
    ['There is no display', '', 'echo window'],
    ["Electron's runtime is not available", 'unused', undefined],
    ['Electron could not start', 'unused', 'exit 127'],
  ])('%s, so it says that it uses a browser', async (reason, display, runtime) => {
    const line = new RegExp(
      `^${reason}, so Pigeonhole runs in your browser.*http://127\\.0\\.0\\.1:\\S+\\n$`,
    );
    expect(await firstOutput(display, runtime)).toMatch(line);
  });
});
