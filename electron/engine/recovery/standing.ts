/** What a journal knows besides the project: its name, its files, and whether it holds anything to lose. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';

const stamp = z.string().nullable();
const placeSchema = z.object({ path: z.string(), stamp, nextStamp: stamp.optional() });

const standingSchema = z.object({
  name: z.string(),
  status: z.enum(['new', 'saved', 'unsaved']),
  /** The project file. */
  place: placeSchema.optional(),
  /** The file that the project began as. */
  spreadsheet: placeSchema.optional(),
  /** The browser host's copy of the last save, which lasts while that host runs. */
  download: z.object({ path: z.string(), delivered: z.boolean() }).optional(),
});

export type Standing = z.infer<typeof standingSchema>;

export const standingPath = (journal: string): string => join(journal, 'standing.json');

export const isAtRisk = ({ status, download }: Standing): boolean =>
  status === 'unsaved' || download?.delivered === false;

/** The file that holds the project as it stands, if one does. */
export function fileOf(standing: Standing): string | undefined {
  if (isAtRisk(standing)) return undefined;
  return (standing.status === 'new' ? standing.spreadsheet : (standing.place ?? standing.download))?.path;
}

/** Null where it was never written. Where it cannot be read, the work beside it may still be someone's only copy. */
export function readStanding(journal: string): Standing | null {
  try {
    return standingSchema.parse(JSON.parse(readFileSync(standingPath(journal), 'utf8')));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT'
      ? null
      : { name: 'Untitled', status: 'unsaved' };
  }
}
