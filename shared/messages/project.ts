import * as z from 'zod';
import type { Question } from '../project/questions';
import { type Step, stepSchema } from '../project/schemas/step';
import type { ProjectSummary } from '../project/summary';
import { columnRuleSchema } from '../table/rule';
import type { ChosenFile } from './host';
import { message } from './message';

export const chosenFileSchema = z.object({ id: z.string(), name: z.string() });
export const nothing = z.object({});

/** The open project as every screen knows it. */
export interface OpenProject extends ProjectSummary {
  /** Differs for every project that is opened. */
  id: string;
  name: string;
  /** Rises with every edit, undo and redo. */
  revision: number;
  /** The step to start on. */
  step: Step;
  /** `new`: just a file that was read, with nothing yet to lose. */
  status: 'new' | 'saved' | 'unsaved';
  /** Whether Save knows where to write. */
  hasFile: boolean;
  /** Why unsaved work would not survive a crash just now, or null while it would. */
  unprotected: string | null;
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

/** What to do and look for at one place in the window. */
export interface LessonStop {
  step: 'data' | 'label' | 'compare' | 'explain' | 'predict' | 'study';
  /** Of Explain. */
  tab?: 'matters' | 'curves' | 'what-if' | 'walk';
  /** Of How it works, from 0. */
  chapter?: number;
  words: string;
}

/** A short walk through an example. */
export interface Lesson {
  stops: LessonStop[];
  /** Offered for a new label column. */
  categories?: string[];
}

export interface Welcome {
  recent: { file: ChosenFile; folder: string }[];
  examples: { name: string; title: string; description: string; credit: string; lesson: Lesson }[];
}

/** Unsaved work from a run that ended without closing its project. */
export interface LeftWork {
  id: string;
  name: string;
  /** Of its last change, in milliseconds since 1970. */
  time: number;
}

/**
 * The open project's revision when the page asked about unsaved work, or found none. Work done since then
 * stops the message with the Problem `edited-meanwhile`.
 */
const leaving = z.object({ seen: z.int().optional() });
const work = z.object({ id: z.string() });

export type ProjectEvents = {
  project: OpenProject | null;
  tasks: Task[];
  preview: Preview | null;
};

export const projectMessages = {
  'project.current': message<OpenProject | null>()(nothing),
  /** The language tag that the engine writes figures in. */
  'project.locale': message<string>()(nothing),
  'project.welcome': message<Welcome>()(nothing),
  /** Opens a spreadsheet or a project in place of the open one, which stays if this fails. */
  'project.open': message()(leaving.extend({ file: chosenFileSchema })),
  'project.openExample': message()(leaving.extend({ name: z.string() })),
  /** What must be answered about the first file before going on. */
  'project.question': message<Question | null>()(nothing),
  'project.answer': message()(
    z.object({ columns: z.array(z.string()), rule: columnRuleSchema.omit({ added: true }) }),
  ),
  /** The file that the project began as, where it keeps no copy. */
  'project.findSpreadsheet': message()(z.object({ file: chosenFileSchema })),
  'project.close': message()(leaving),
  /** Without a file, to where it was last saved. */
  'project.save': message()(z.object({ file: chosenFileSchema.optional() })),
  /** From the browser host, once it has handed a saved file to the browser. */
  'project.delivered': message()(z.object({ file: chosenFileSchema })),
  /** Newest first. */
  'recovery.list': message<LeftWork[]>()(nothing),
  /** Opens left work, or the project with this id that a dead engine had open. `damaged`: its last changes are lost. */
  'recovery.restore': message<{ damaged: boolean }>()(leaving.extend(work.shape)),
  'recovery.discard': message()(work),
  'log.pageFault': message()(z.object({ name: z.string(), message: z.string(), stack: z.string() })),
  /** Answers with the description of the edit, or null where there was none. */
  'project.move': message<string | null>()(z.object({ direction: z.enum(['undo', 'redo']) })),
  'project.setStep': message()(z.object({ step: stepSchema })),
  'project.setTarget': message()(z.object({ column: z.string() })),
  'tasks.cancel': message()(z.object({ lane: z.string() })),
  'picture.save': message()(z.object({ file: chosenFileSchema, png: z.base64() })),
};
