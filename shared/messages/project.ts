import * as z from 'zod';
import type { ProjectSummary } from '../project/summary';
import type { FileTicket } from './host';
import { message } from './message';

export const fileTicketSchema = z.object({ ticket: z.string(), name: z.string() });
export const nothing = z.object({});

/** The open project as every screen knows it. */
export interface OpenProject extends ProjectSummary {
  /** Differs for every project that is opened. */
  id: string;
  name: string;
  /** Rises with every edit, undo and redo. */
  revision: number;
  /** `new`: just a file that was read, with nothing yet to lose. */
  status: 'new' | 'saved' | 'unsaved';
  /** Whether Save knows where to write. */
  hasFile: boolean;
  undoable: string | null;
  redoable: string | null;
}

/** Work that is under way apart from the engine's thread. */
export interface Task {
  lane: string;
  title: string;
  /** From 0 to 1, or null where it is not known. */
  fraction: number | null;
  detail: string;
}

/** The first rows of a large file that is still being read. */
export interface Preview {
  name: string;
  columns: string[];
  rows: { number: number; cells: string[] }[];
}

export interface Welcome {
  recent: { file: FileTicket; folder: string }[];
  examples: { name: string; title: string; description: string; credit: string }[];
}

export type ProjectEvents = {
  project: OpenProject | null;
  tasks: Task[];
  preview: Preview | null;
};

export const projectMessages = {
  'project.current': message<OpenProject | null>()(nothing),
  'project.welcome': message<Welcome>()(nothing),
  /** Opens a spreadsheet or a project in place of the open one, which stays if this fails. */
  'project.open': message()(z.object({ file: fileTicketSchema })),
  'project.openExample': message()(z.object({ name: z.string() })),
  'project.close': message()(nothing),
  /** Without a file, to where it was last saved. */
  'project.save': message()(z.object({ file: fileTicketSchema.optional() })),
  /** Answers with the description of the edit, or null where there was none. */
  'project.move': message<string | null>()(z.object({ direction: z.enum(['undo', 'redo']) })),
  'project.setTarget': message()(z.object({ column: z.string() })),
  'tasks.cancel': message()(z.object({ lane: z.string() })),
  'picture.save': message()(z.object({ file: fileTicketSchema, png: z.base64() })),
};
