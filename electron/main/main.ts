/** Electron's entry point: puts the engine, the window and the menus together. */
import { join } from 'node:path';
import { app, dialog, utilityProcess } from 'electron';
import { logFault } from '@engine/log';
import type { WindowState } from '@engine/protocol';
import { openDataFolder } from '../host/data-folder';
import { EngineConnection } from '../host/engine-connection';
import { Outbox } from '../host/outbox';
import { FileDialogs } from './dialogs';
import { claimInstance, collectFilesToOpen } from './files-to-open';
import { openGate } from './gate';
import { guardLeaving } from './leaving';
import { lockDown } from './lockdown';
import { showMenu } from './menu';
import { pageUrl, registerPageScheme, servePage } from './page-protocol';
import { bringForward, createWindow, reloadAfterCrash, showTitle } from './window';

async function start(): Promise<void> {
  const dataFolder = openDataFolder();
  app.setPath('userData', join(dataFolder, 'window'));
  if (!claimInstance()) return app.quit();
  process.on('uncaughtException', (fault) => logFault(dataFolder, 'The main process failed', fault));
  registerPageScheme();
  lockDown();
  const onFileToOpen = collectFilesToOpen();
  await app.whenReady();

  servePage();
  const window = createWindow(dataFolder);
  const dialogs = new FileDialogs(window);
  const outbox = new Outbox();
  let unsaved = false;
  const engine = new EngineConnection(
    { dataFolder, locale: app.getSystemLocale() },
    {
      onEvent: (event) => outbox.send(event),
      onWindowState,
      startProcess: (script) =>
        utilityProcess.fork(script, [], { serviceName: 'Pigeonhole reader', stdio: 'ignore' }),
    },
  );

  async function openFile(path: string): Promise<void> {
    dialogs.startBeside(path);
    outbox.send({ type: 'open', file: await engine.grant({ path }) });
  }

  function onWindowState(state: WindowState): void {
    if (window.isDestroyed()) return;
    unsaved = state.unsaved;
    showTitle(window, state);
    showMenu(state, { outbox, dialogs, openFile, dataFolder });
  }

  onWindowState({ projectName: null, unsaved: false, recent: [] });
  onFileToOpen(openFile);
  app.on('second-instance', () => bringForward(window));
  openGate({ window, engine, outbox, dialogs, dataFolder });
  guardLeaving(window, outbox, () => unsaved);
  reloadAfterCrash(window, dataFolder);
  // Also on macOS: there is one window, and nothing to do without it.
  window.on('closed', () => {
    void engine.close();
    app.quit();
  });
  window.loadURL(pageUrl).catch((fault) => logFault(dataFolder, 'The page did not load', fault));
}

start().catch((fault: Error) => {
  dialog.showErrorBox('Pigeonhole could not start', fault.message);
  app.exit(1);
});
