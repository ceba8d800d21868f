import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { expect, type ElectronApplication } from '@playwright/test';
import type { MenuAction } from '@shared/messages/host';
import { launchBrowser } from './browser-driver';
import type { Driver, Trigger } from './driver';
import { launchElectron } from './electron-driver';
import { launchPackaged } from './packaged-driver';

const launchers = { electron: launchElectron, chromium: launchBrowser, packaged: launchPackaged };
export type HostName = keyof typeof launchers;

const writtenAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs;

/** Pigeonhole as a person meets it, the same in every host. */
export class App {
  readonly dataFolder: string;
  /** Errors and warnings from the page's console. Any that a journey leaves here fail it. */
  readonly complaints: string[] = [];
  /** The system's, from the next launch on. The browser's own stays English. */
  locale = 'en_US';
  private driver!: Driver & { electron?: ElectronApplication };

  constructor(
    readonly host: HostName,
    private readonly folder: string,
  ) {
    this.dataFolder = join(folder, 'data');
    mkdirSync(this.dataFolder, { recursive: true });
  }

  /** A new one after each launch. */
  get page() {
    return this.driver.page;
  }

  /** The main process, in the Electron project alone. */
  get electron() {
    return this.driver.electron!;
  }

  get env() {
    return {
      ...process.env,
      PIGEONHOLE_DATA: this.dataFolder,
      LC_ALL: `${this.locale}.UTF-8`,
      LANGUAGE: this.locale,
    };
  }

  /** A path in this journey's private folder. */
  path(name: string) {
    return join(this.folder, name);
  }

  write(name: string, contents: string | Uint8Array) {
    writeFileSync(this.path(name), contents);
    return this.path(name);
  }

  async launch(file?: string) {
    this.driver = await launchers[this.host]({ file: file && resolve(file), env: this.env });
    const { page } = this.driver;
    page.setDefaultTimeout(60_000);
    const hear = (message) => {
      if (['error', 'warning'].includes(message.type())) this.complaints.push(message.text());
    };
    page.on('console', hear);
    page.on('pageerror', (error) => this.complaints.push(String(error.stack)));
    (await page.consoleMessages()).forEach(hear);
    this.complaints.push(...(await page.pageErrors()).map(String));
    await page.locator('main').first().waitFor();
  }

  menu(action: MenuAction) {
    return this.driver.menu(action);
  }

  /** Picks `path` in the Open dialog that `trigger` brings up. */
  openFile(path: string, trigger: Trigger = () => this.menu('open')) {
    return this.driver.choose(resolve(path), trigger);
  }

  async dropFile(path: string, onto = this.page.locator('main').first()) {
    // Through an input, the page gets a file that is on the disk, as in a real drop.
    const input = await this.page.evaluateHandle(() =>
      document.body.appendChild(
        Object.assign(document.createElement('input'), { type: 'file', hidden: true }),
      ),
    );
    await input.setInputFiles(path);
    const dataTransfer = await input.evaluateHandle((input) => {
      const transfer = new DataTransfer();
      transfer.items.add(input.files![0]);
      input.remove();
      return transfer;
    });
    for (const type of ['dragenter', 'dragover', 'drop']) await onto.dispatchEvent(type, { dataTransfer });
  }

  /** Has the file that `trigger` saves or exports written to `path`, and gives the name that was suggested. */
  async saveTo(path: string, trigger: Trigger = () => this.menu('save-as')) {
    const before = writtenAt(path);
    const suggested = await this.driver.receive(path, trigger);
    await expect.poll(() => writtenAt(path), `${basename(path)} is written`).not.toBe(before);
    return suggested;
  }

  /** Only asks: the app may put a question and stay. */
  askToQuit() {
    return this.driver.askToQuit();
  }

  /** `answer` deals with the question that Electron's window puts about unsaved work. */
  async quit(answer?: Trigger) {
    await this.askToQuit();
    await answer?.().catch((error) => {
      if (!this.page.isClosed()) throw error;
    });
    await this.driver.ended;
  }

  /** As a crash or a power cut would. */
  async kill() {
    this.driver?.page.removeAllListeners('console');
    await this.driver?.kill();
  }

  async relaunch(file?: string) {
    await this.quit();
    await this.launch(file);
  }

  /** Saves NAME-light.png and NAME-dark.png. */
  async screenshots(pathWithoutEnding: string) {
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme });
      await this.page.waitForTimeout(300);
      await this.page.screenshot({ path: `${pathWithoutEnding}-${colorScheme}.png` });
    }
  }
}
