import { spawnSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import type { MenuAction } from '@shared/messages/host';
import { shortcuts } from '@shared/messages/shortcuts';

export type Trigger = () => Promise<unknown>;

export interface Launch {
  /** Named on the command line. */
  file?: string;
  env: Record<string, string>;
}

/** One launch of the app in one host. */
export interface Driver {
  page: Page;
  menu(action: MenuAction): Promise<void>;
  /** Answers the Open dialog that `trigger` brings up. */
  choose(path: string, trigger: Trigger): Promise<void>;
  /** Answers the Save dialog that `trigger` brings up, or catches its download. Gives the suggested name, if seen. */
  receive(path: string, trigger: Trigger): Promise<string | null>;
  /** Asks to quit, as a person would. */
  askToQuit(): Promise<void>;
  ended: Promise<unknown>;
  kill(): Promise<void>;
}

export const pressShortcut = (page: Page, action: MenuAction) =>
  page.keyboard.press(shortcuts[action].keys.at(-1)!.replace('CmdOrCtrl', 'ControlOrMeta'));

/** Ends a process that was started as the leader of its own group, with its children. */
export function killGroup(pid: number) {
  // Windows has no groups, and there Playwright starts Electron through a shell.
  if (process.platform === 'win32') return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}
