import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { pressShortcut, type Driver, type Launch } from './driver';
import { findChromium } from './runtimes';

const offline = ['--disable-quic', '--disable-background-networking', '--disable-component-update'];

/** Runs `pigeonhole --browser` and reads the address that it prints. */
export async function startServer({ file, env }: Launch, command = 'out/node/cli.js') {
  const server = spawn(process.execPath, [command, '--browser', ...(file ? [file] : [])], {
    env: { ...env, BROWSER: 'none' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  const [line] = await Promise.race([once(server.stdout, 'data'), ended]);
  const address = /http:\S+/.exec(String(line))?.[0];
  if (!address) throw new Error(`The browser host did not start: ${line}`);
  return { server, ended, address };
}

export async function launchBrowser(launch: Launch): Promise<Driver> {
  const [{ server, ended, address }, browser] = await Promise.all([
    startServer(launch, process.env.PIGEONHOLE_COMMAND),
    chromium.launch({ executablePath: findChromium(), args: offline }),
  ]);
  const context = await browser.newContext({
    viewport: { width: 1024, height: 680 },
    locale: 'en-US',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const page = await context.newPage();
  await page.goto(address);

  return {
    page,
    menu: (action) => pressShortcut(page, action),
    async choose(path, trigger) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), trigger()]);
      await chooser.setFiles(path);
    },
    async receive(path, trigger) {
      const [download] = await Promise.all([page.waitForEvent('download'), trigger()]);
      await download.saveAs(path);
      return download.suggestedFilename();
    },
    async askToQuit() {
      await browser.close();
      server.kill('SIGINT');
    },
    ended,
    async kill() {
      server.kill('SIGKILL');
      await Promise.all([ended, browser.close()]);
    },
  };
}
