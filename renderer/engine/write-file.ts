import type { ChosenFile } from '@shared/messages/host';
import { safeFileName } from '@shared/words/file-name';
import { host } from '../host';

/** "crew.xlsx" and " predictions.csv" give "crew predictions.csv". */
export const nameAfter = (fileName: string, ending: string): string =>
  fileName.replace(/\.[^.]*$/, '') + ending;

/** Asks where a file should go, has the engine write it, and hands it over. Null where the person cancels. */
export async function writeFile(
  suggestedName: string,
  write: (file: ChosenFile) => Promise<unknown>,
): Promise<ChosenFile | null> {
  const file = await host.chooseDestination(safeFileName(suggestedName));
  if (!file) return null;
  await write(file);
  await host.deliver(file);
  return file;
}
