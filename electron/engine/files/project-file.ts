import { limits } from '@shared/limits';
import { Problem } from '@shared/problem';
import type { Change } from '@shared/project/change';
import { migrate } from '@shared/project/format/migrations';
import { buildProject, changesOf } from '@shared/project/format/stored-changes';
import type { Project } from '@shared/project/project';
import { count, quoted } from '@shared/words/format';
import { type DecodedRecord, decodeRecord, encodeRecord, type Flaw, lengthOf } from './record';
import type { HeldSource } from './source';

const ANOTHER_COPY = 'Open a backup, or ask for the file again.';
const reasons: Record<Flaw, string> = {
  foreign:
    'is not a Pigeonhole project, or its start is damaged. If it is a spreadsheet, give it back its own ending, such as .csv.',
  newer: 'was saved by a newer version of Pigeonhole. Update Pigeonhole to open it.',
  'cut-off': `is damaged: its end is missing, as after an unfinished download or copy. ${ANOTHER_COPY}`,
  altered: `is damaged: its contents have changed since it was saved. ${ANOTHER_COPY}`,
  invalid: `is damaged: its parts do not fit together. ${ANOTHER_COPY}`,
};

const mostMegabytes = () => `${count(limits.projectBytes / 1e6)} MB`;

export function checkProjectSize(name: string, size: number): void {
  if (size <= limits.projectBytes) return;
  throw new Problem(
    'too-large',
    `${quoted(name)} is larger than ${mostMegabytes()}, which no project that Pigeonhole saved can be. ${ANOTHER_COPY}`,
  );
}

/** Refuses a project that could not be opened again. */
export async function encodeProject(project: Project): Promise<Uint8Array[]> {
  const pieces = await encodeRecord(changesOf(project)).catch((fault) => {
    // Its JSON is longer than a string can be.
    if (!(fault instanceof RangeError)) throw fault;
  });
  if (pieces && lengthOf(pieces) <= limits.projectBytes) return pieces;
  throw new Problem(
    'project-too-large',
    `This project has outgrown what Pigeonhole can open again (${mostMegabytes()} at most), so it was not saved. ` +
      'Remove some fits or undo the last rows that you added, or export your labels.',
  );
}

const refusal = (name: string, flaw: Flaw) =>
  new Problem(`project-${flaw}`, `${quoted(name)} ${reasons[flaw]}`);

export function decodeSnapshot({ name, bytes }: HeldSource): DecodedRecord {
  const record = decodeRecord(bytes);
  if ('flaw' in record) throw refusal(name, record.flaw);
  if (record.length < bytes.length) throw refusal(name, 'altered');
  return record;
}

/** `later` are a journal's changes, of the snapshot's version. */
export function projectFrom(name: string, snapshot: DecodedRecord, later: readonly Change[] = []): Project {
  try {
    return buildProject(migrate(snapshot.changes.concat(later), snapshot.version));
  } catch {
    throw refusal(name, 'invalid');
  }
}

export const decodeProject = (source: HeldSource): Project =>
  projectFrom(source.name, decodeSnapshot(source));
