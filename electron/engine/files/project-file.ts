import { Problem } from '@shared/problem';
import { buildProject, changesOf } from '@shared/project/format/stored-changes';
import type { Project } from '@shared/project/project';
import { quoted } from '@shared/words/format';
import { decodeRecord, encodeRecord, type Flaw, isRecord } from './record';
import type { Source } from './source';

const ANOTHER_COPY = 'Open a backup, or ask for the file again.';
const reasons: Record<Flaw, string> = {
  foreign:
    'is not a Pigeonhole project, or its start is damaged. If it is a spreadsheet, give it back its own ending, such as .csv.',
  newer: 'was saved by a newer version of Pigeonhole. Update Pigeonhole to open it.',
  'cut-off': `is damaged: its end is missing, as after an unfinished download or copy. ${ANOTHER_COPY}`,
  altered: `is damaged: its contents have changed since it was saved. ${ANOTHER_COPY}`,
  invalid: `is damaged: its parts do not fit together. ${ANOTHER_COPY}`,
};

export const hasProjectName = (name: string): boolean => /\.pigeonhole$/i.test(name);

export const isProjectFile = ({ name, bytes }: Source): boolean => hasProjectName(name) || isRecord(bytes);

export const encodeProject = (project: Project): Uint8Array[] => encodeRecord(changesOf(project));

export function decodeProject({ name, bytes }: Source): Project {
  const refusal = (flaw: Flaw) => new Problem(`project-${flaw}`, `${quoted(name)} ${reasons[flaw]}`);
  const record = decodeRecord(bytes);
  if ('flaw' in record) throw refusal(record.flaw);
  try {
    return buildProject(record.changes);
  } catch {
    throw refusal('invalid');
  }
}
