/** Long work, each piece a function from plain data to plain data. Its code is loaded when first needed. */
import type { Meanings } from '@shared/meaning/meanings';
import type { Task } from '@shared/messages/project';
import type { Reader } from '../../encoder/reader';
import type { JobContext } from './job';

export const jobs = {
  suggestLabels: async () => (await import('./label')).suggestLabels,
  labelProgress: async () => (await import('./label')).labelProgress,
  findMistakes: async () => (await import('./label')).findMistakes,
  themes: async () => (await import('./themes')).themes,
  likeness: async () => (await import('./themes')).likeness,
  newThemes: async () => (await import('./themes')).newThemes,
  exportSheet: async () => (await import('./export-sheet')).exportSheet,
  typeColumn: async () => (await import('./grid')).typeColumn,
  sortTexts: async () => (await import('./grid')).sortTexts,
  read: async () => (await import('./read')).read,
  readProject: async () => (await import('./read-project')).readProject,
  readJournal: async () => (await import('./read-project')).readJournal,
  fit: async () => (await import('./fit')).fit,
  overview: async () => (await import('./explain')).overview,
  combinations: async () => (await import('./explain')).combinations,
  words: async () => (await import('./explain')).words,
  curves: async () => (await import('./explain')).curves,
  walk: async () => (await import('./explain')).walk,
  chapter: async () => (await import('./chapter')).chapter,
  study: async () => (await import('./study')).study,
  agreement: async () => (await import('./people')).agreement,
  writeWorkbook: async () => (await import('./people')).writeWorkbook,
  foundRows: async () => (await import('./incoming')).foundRows,
  rowsPlan: async () => (await import('./incoming')).rowsPlan,
  labelsPlan: async () => (await import('./incoming')).labelsPlan,
  predict: async () => (await import('./predict')).predict,
  retest: async () => (await import('./predict')).retest,
  addUp: async () => (await import('./predict')).addUp,
  categoryProbabilities: async () => (await import('./predict')).categoryProbabilities,
  exportPredictions: async () => (await import('./predict')).exportPredictions,
};

export type JobName = keyof typeof jobs;
type Job<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
export type JobInput<Name extends JobName> = Parameters<Job<Name>>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;
export type JobUpdate<Name extends JobName> =
  Parameters<Job<Name>>[1] extends JobContext<infer U> ? U : never;

export interface JobOptions<Update> {
  /** Shown with progress and Cancel. A job without a title runs unseen. */
  title?: string;
  /** A lane runs one job at a time: a new one cancels the last. By default each job has a lane of its name. */
  lane?: string;
  /** Keeps the lane's thread, with what its workspace has cached, however long it idles. */
  stayWarm?: boolean;
  /** Ends the lane's thread with the job, which gives its memory back at once. */
  endAfter?: boolean;
  onUpdate?: (part: Update) => void;
  /** For the job's workspace. A session adds them by itself. */
  meanings?: readonly Meanings[];
}

export interface Jobs {
  /** Reads texts' meaning, which no job's thread may do. */
  readonly reader: Reader;
  /** Shows that reading beside the jobs, or no longer. */
  showReading(task: Task | null): void;
  /** Rejects with the Problem `cancelled` when cancelled or replaced. */
  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options?: JobOptions<JobUpdate<Name>>,
  ): Promise<JobOutput<Name>>;
  /** One lane, or all. */
  cancel(lane?: string): void;
}

export async function callJob(name: JobName, input: unknown, context: JobContext<unknown>): Promise<unknown> {
  const job = (await jobs[name]()) as (input: unknown, context: JobContext<unknown>) => unknown;
  return job(input, context);
}
