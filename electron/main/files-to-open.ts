/** Files that the system hands over: on the command line, from a second launch, or from the macOS Finder. */
import { resolve } from 'node:path';
import { app } from 'electron';

function namedFile(): string | null {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  // In `electron . FILE` the first word is the app itself.
  const file = words[process.defaultApp ? 1 : 0];
  return file ? resolve(file) : null;
}

/** False if Pigeonhole is running already, in which case that one is given our file. */
export const claimInstance = (): boolean => app.requestSingleInstanceLock({ file: namedFile() });

type Opener = (path: string) => unknown;

/** The Finder's file arrives before the app is ready, so files wait until the returned function is given an opener. */
export function collectFilesToOpen(): (opener: Opener) => void {
  const early: string[] = [];
  let open: Opener = (path) => early.push(path);

  const file = namedFile();
  if (file) open(file);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open(path);
  });
  app.on('second-instance', (_event, _words, _folder, data) => {
    if (data && typeof data === 'object' && 'file' in data && typeof data.file === 'string') open(data.file);
  });

  return (opener) => {
    open = opener;
    for (const path of early) open(path);
  };
}
