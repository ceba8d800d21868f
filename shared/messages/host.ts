/** What the page may ask of the program around it: Electron's main process or the browser host. */
import type { Outcome } from '../problem';

/** Stands for a file that the person chose. The page never sees or names a path. */
export interface ChosenFile {
  id: string;
  name: string;
}

export type FileFilter = 'sheet' | 'sheet-or-project';

export const menuActions = [
  'open',
  'save',
  'save-as',
  'export',
  'close',
  'undo',
  'redo',
  'find',
  'data',
  'label',
  'compare',
  'explain',
  'predict',
  'study',
  'guide',
  'shortcuts',
  'glossary',
] as const;
export type MenuAction = (typeof menuActions)[number];

export type HostEvent =
  /** From the engine, passed on unread. */
  | { type: 'engine'; event: unknown }
  /** The engine died and a new one runs in its place. */
  | { type: 'restarted' }
  | { type: 'menu'; action: MenuAction }
  /** A file named on the command line, double-clicked, or picked from the recent files menu. */
  | { type: 'open'; file: ChosenFile }
  /** The person wants to close the window or quit. The page answers with `leave`, or stays. */
  | { type: 'leaving' };

/** A host counts its events. A page that begins to listen is first given the count so far, without an event. */
export interface Counted {
  count: number;
  event: HostEvent | null;
}

/** `after` is the count of events that the host had sent when the engine answered. */
export type Answer = Outcome<unknown> & { after?: number };

/** `File` is the page's own kind of file. */
export interface Host<File> {
  /** Sends one message to the engine, as plain JSON. Always settles, and never ahead of an earlier event. */
  ask(name: string, input: unknown): Promise<Outcome<unknown>>;
  /** Events that came before the page listened are delivered first. */
  listen(listener: (event: HostEvent) => void): void;
  /** Null if the person cancels. */
  chooseFile(filter: FileFilter): Promise<ChosenFile | null>;
  /** For dropped files and pasted cells. */
  giveFile(file: File): Promise<ChosenFile>;
  /** Asks where to write a file; its extension picks the dialog's filter. Null if the person cancels. */
  chooseDestination(suggestedName: string): Promise<ChosenFile | null>;
  /** Called once the engine has written a destination. A browser downloads it. */
  deliver(file: ChosenFile): Promise<void>;
  /** Turns a self-contained HTML page without scripts into a PDF. False if the person cancels. */
  savePdf(suggestedName: string, html: string): Promise<Outcome<boolean>>;
  /** Lets the window close after a `leaving` event. */
  leave(): Promise<void>;
}

/** A host as its own channels serve it, on which an answer can overtake an event. */
export interface Channels<File> extends Omit<Host<File>, 'ask' | 'listen'> {
  ask(name: string, input: unknown): Promise<Answer>;
  listen(listener: (counted: Counted) => void): void;
}
