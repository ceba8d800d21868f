import { chromium } from '@playwright/test';
import { pressShortcut, type Driver, type Launch } from './driver';
import { findChromium } from './runtimes';
import { startServer } from './server';

const offline = ['--disable-quic', '--disable-background-networking', '--disable-component-update'];

export async function launchBrowser(launch: Launch): Promise<Driver> {
  const [{ server, ended, address }, browser] = await Promise.all([
    startServer(launch),
    chromium.launch({ executablePath: findChromium(), args: offline }),
  ]);
  const context = await browser.newContext({
    viewport: { width: 1024, height: 680 },
    locale: 'en-US',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const page = await context.newPage();
  // Interception starts a moment after the first listener, too late for a key pressed right then.
  page.on('filechooser', () => undefined);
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
