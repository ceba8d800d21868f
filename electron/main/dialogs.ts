import { existsSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { openExtensions } from '@shared/messages/file-types';
import type { FileFilter } from '@shared/messages/host';

const typeNames = new Map([
  ['pigeonhole', 'Pigeonhole project'],
  ['xlsx', 'Excel workbook'],
  ['html', 'Web page'],
  ['png', 'Picture'],
]);

/** Windows has none to give while a redirected Documents folder is offline. */
function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return app.getPath('home');
  }
}

/** Asks the person for files, starting in the folder that they used last. Null stands for Cancel. */
export class FileDialogs {
  private folder = documentsFolder();
  private showing = 0;

  constructor(private readonly window: BrowserWindow) {}

  get isShowing(): boolean {
    return this.showing > 0;
  }

  startBeside(path: string): void {
    this.folder = dirname(path);
  }

  async askForFile(filter: FileFilter): Promise<string | null> {
    const name = filter === 'sheet' ? 'Spreadsheets' : 'Spreadsheets and projects';
    const { canceled, filePaths } = await this.whileShowing(
      dialog.showOpenDialog(this.window, {
        title: 'Open',
        defaultPath: this.folder,
        properties: ['openFile'],
        filters: [
          { name, extensions: openExtensions[filter] },
          { name: 'All files', extensions: ['*'] },
        ],
      }),
    );
    if (canceled) return null;
    this.startBeside(filePaths[0]);
    return filePaths[0];
  }

  async askForDestination(suggestedName: string): Promise<string | null> {
    const type = extname(suggestedName).slice(1).toLowerCase();
    const { canceled, filePath } = await this.whileShowing(
      dialog.showSaveDialog(this.window, {
        title: 'Save As',
        defaultPath: join(this.folder, suggestedName),
        properties: ['createDirectory', 'showOverwriteConfirmation'],
        filters: [{ name: typeNames.get(type) ?? `${type.toUpperCase()} file`, extensions: [type] }],
      }),
    );
    if (canceled || !filePath) return null;
    this.startBeside(filePath);
    if (filePath.toLowerCase().endsWith(`.${type}`)) return filePath;

    // Linux's dialog adds no extension, so it has not asked about replacing the file that has one.
    const completed = `${filePath}.${type}`;
    return existsSync(completed) ? this.askForDestination(basename(completed)) : completed;
  }

  private whileShowing<T>(answer: Promise<T>): Promise<T> {
    this.showing++;
    return answer.finally(() => this.showing--);
  }
}
