import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { _electron, expect } from '@playwright/test';
import { killGroup, type Driver, type Launch, type Trigger } from './driver';

export async function launchElectron({ file, env }: Launch) {
  const args = ['-r', resolve('test/journeys/harness/old-runtime.cjs'), '.', ...(file ? [file] : [])];
  const electron = await _electron.launch({ args, env, colorScheme: null });
  const child = electron.process();
  const ended = once(child, 'exit');
  const page = await electron.firstWindow();
  if (!existsSync(join(env.PIGEONHOLE_DATA, 'window.json')))
    await electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].setContentSize(1024, 680),
    );

  /** Playwright cannot reach native dialogs, so they alone are stood in for. */
  async function answerDialog(path: string, trigger: Trigger): Promise<string> {
    await electron.evaluate(({ dialog }, path) => {
      const answer = async (_window, options) => {
        globalThis.suggestedPath = options.defaultPath;
        return { canceled: false, filePath: path, filePaths: [path] };
      };
      globalThis.suggestedPath = null;
      Object.assign(dialog, { showOpenDialog: answer, showSaveDialog: answer });
    }, path);
    await trigger();
    const suggested = () => electron.evaluate(() => globalThis.suggestedPath);
    await expect.poll(suggested, 'a file dialog opens').not.toBeNull();
    return basename(await suggested());
  }

  const driver: Driver = {
    page,
    async menu(action) {
      const enabled = () =>
        electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.enabled, action);
      await expect.poll(enabled, `the menu offers ${action}`).toBe(true);
      await electron.evaluate(
        ({ Menu }, id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.click(),
        action,
      );
    },
    choose: async (path, trigger) => void (await answerDialog(path, trigger)),
    receive: answerDialog,
    async askToQuit() {
      await electron.evaluate(({ app }) => void setTimeout(() => app.quit()));
    },
    ended,
    async kill() {
      killGroup(child.pid!);
      await ended;
    },
  };
  return { ...driver, electron };
}
