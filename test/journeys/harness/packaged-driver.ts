/**
 * The packaged app's fuses shut Playwright out of the main process. So its page is reached as a browser's
 * is, and its real dialogs and menus are worked by keyboard with xdotool, on Linux.
 */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { chromium, expect } from '@playwright/test';
import { killGroup, pressShortcut, type Driver, type Launch, type Trigger } from './driver';

const xdotool = (...words: string[]) => execFileSync('xdotool', words);

const windowsNamed = (title: string) =>
  spawnSync('xdotool', ['search', '--onlyvisible', '--name', title], { encoding: 'utf8' }).stdout.trim();

async function typeInto(title: string, keys: () => void) {
  await expect.poll(() => windowsNamed(title), `a window named ${title} opens`).not.toBe('');
  // A window is on screen a moment before it takes keys.
  await delay(1000);
  xdotool('windowfocus', '--sync', windowsNamed(title));
  keys();
}

async function answerDialog(title: string, path: string, trigger: Trigger) {
  await trigger();
  await typeInto(title, () => {
    xdotool('key', 'ctrl+l', 'ctrl+a');
    xdotool('type', path);
  });
  await delay(1000);
  xdotool('key', 'Return');
  await expect.poll(() => windowsNamed(title), `${title} closes`).toBe('');
}

export async function launchPackaged({ file, env }: Launch): Promise<Driver> {
  const flags = ['--remote-debugging-port=0', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const child = spawn(process.env.PIGEONHOLE_PACKAGED!, [...flags, ...(file ? [file] : [])], {
    env,
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const ended = once(child, 'exit');
  const address = await new Promise<string>((resolve, reject) => {
    createInterface(child.stderr).on(
      'line',
      (line) => line.includes('ws://') && resolve(line.split(' ').at(-1)!),
    );
    ended.then(() => reject(new Error('The packaged app did not start')));
  });
  const [context] = (await chromium.connectOverCDP(address, { noDefaults: true })).contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));

  return {
    page,
    menu: (action) => pressShortcut(page, action),
    choose: (path, trigger) => answerDialog('^Open$', path, trigger),
    async receive(path, trigger) {
      await answerDialog('^Save As$', path, trigger);
      return null;
    },
    askToQuit: () => typeInto('Pigeonhole$', () => xdotool('key', 'ctrl+q')),
    ended,
    async kill() {
      killGroup(child.pid!);
      await ended;
    },
  };
}
