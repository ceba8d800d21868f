import { join } from 'node:path';
import { BrowserWindow, dialog, Menu, nativeImage, nativeTheme } from 'electron';
import { logTo } from '@engine/log';
import type { WindowState } from '@engine/protocol';
import icon from '../resources/icon.png?inline';
import { lastPlacement, rememberPlacement } from './placement';

const CRASH_LOOP_MS = 3000;

export function createWindow(dataFolder: string): BrowserWindow {
  const { bounds, maximized, zoom } = lastPlacement(dataFolder);
  const window = new BrowserWindow({
    ...bounds,
    icon: nativeImage.createFromDataURL(icon),
    minWidth: 900,
    minHeight: 600,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1c1f26' : '#ffffff',
    webPreferences: {
      preload: join(__dirname, '..', 'preload', 'preload.js'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (maximized) window.maximize();
  rememberPlacement(window, dataFolder);
  window.on('page-title-updated', (event) => event.preventDefault());
  window.webContents.once('did-navigate', () => window.webContents.setZoomLevel(zoom));
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const);
    if (isEditable || selectionText)
      Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
  return window;
}

export function showTitle(window: BrowserWindow, { projectName, unsaved }: WindowState): void {
  // macOS has a mark of its own, in the close button.
  const mark = unsaved && process.platform !== 'darwin' ? '• ' : '';
  window.setTitle(projectName === null ? 'Pigeonhole' : `${mark}${projectName} – Pigeonhole`);
  window.setDocumentEdited(unsaved);
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}

/** The project lives in the engine, so a new page shows it again. */
export function reloadAfterCrash(window: BrowserWindow, dataFolder: string): void {
  let lastCrash = -Infinity;
  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    logTo(dataFolder)(`The page stopped (${reason})`);
    const looping = performance.now() - lastCrash < CRASH_LOOP_MS;
    if (looping && !(await wantsAnotherTry(window))) return window.destroy();
    lastCrash = performance.now();
    window.webContents.reload();
  });
}

async function wantsAnotherTry(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: "Pigeonhole's window keeps stopping.",
    detail: 'If you quit, unsaved work is offered back at the next start.',
    buttons: ['Try Again', 'Quit'],
  });
  return response === 0;
}
