import { isProjectFile, readSource } from '@engine/files/source';
import { Session } from '@engine/session';
import { Problem } from '@shared/problem';
import { quoted } from '@shared/words/format';
import { commandJobs } from './jobs';

/** Refuses a spreadsheet. */
export async function openProject(path: string): Promise<Session> {
  const source = await readSource(path);
  if (!isProjectFile(source))
    throw new Problem(
      'not-a-project',
      `${quoted(source.name)} is not a project. Make one with: pigeonhole fit FILE --target COLUMN --save PROJECT.pigeonhole`,
    );
  return Session.open(source, commandJobs());
}
