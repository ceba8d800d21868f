/** The one way from the page into the main process. Each call's sender and shape are checked here. */
import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { writeAtomically } from '@engine/files/disk';
import { logFault } from '@engine/log';
import { channels, type HostCall } from '@shared/messages/bridge';
import type { Counted } from '@shared/messages/host';
import { settle, unwrap } from '@shared/problem';
import type { EngineConnection } from '../host/engine-connection';
import { hostCallSchema } from '../host/host-call';
import type { Outbox } from '../host/outbox';
import type { FileDialogs } from './dialogs';
import { DroppedFile } from './dropped-file';
import { isPageUrl } from './page-protocol';
import { printToPdf } from './pdf';

interface Parts {
  window: BrowserWindow;
  engine: EngineConnection;
  outbox: Outbox;
  dialogs: FileDialogs;
  dataFolder: string;
}

export function openGate({ window, engine, outbox, dialogs, dataFolder }: Parts): void {
  const contents = window.webContents;
  const toPage = (counted: Counted) => contents.send(channels.event, counted);
  contents.on('did-navigate', () => outbox.remove(toPage));
  contents.on('render-process-gone', () => outbox.remove(toPage));
  window.on('closed', () => outbox.remove(toPage));

  const dropped = new DroppedFile();
  const grantChosen = (path: string | null) => (path ? engine.grant({ path }) : null);

  async function answer(call: HostCall): Promise<unknown> {
    switch (call.method) {
      case 'ask':
        return unwrap(await engine.ask(call.name, call.input));
      case 'listen':
        return outbox.add(toPage);
      case 'chooseFile':
        return grantChosen(await dialogs.askForFile(call.filter));
      case 'giveFile': {
        const bytes = dropped.add(call.piece);
        return bytes && engine.grant({ name: call.name, bytes });
      }
      case 'chooseDestination':
        return grantChosen(await dialogs.askForDestination(call.name));
      case 'savePdf': {
        const path = await dialogs.askForDestination(call.name);
        if (path) await writeAtomically(path, [await printToPdf(call.html)]);
        return path !== null;
      }
      case 'leave':
        return window.destroy();
    }
  }

  const isFromPage = ({ senderFrame }: IpcMainInvokeEvent) =>
    senderFrame === contents.mainFrame && isPageUrl(senderFrame.url);

  ipcMain.handle(channels.call, async (event, call: unknown) => {
    const outcome = await settle(
      () => {
        if (!isFromPage(event)) throw new Error('A call came from outside the page');
        return answer(hostCallSchema.parse(call));
      },
      (fault) => logFault(dataFolder, 'A call from the page failed', fault),
    );
    return outbox.stamp(outcome);
  });
}
