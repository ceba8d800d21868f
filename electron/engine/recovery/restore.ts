import { Problem } from '@shared/problem';
import { quoted } from '@shared/words/format';
import { readPassingSource, readSource, type Source } from '../files/source';
import { isSameVersion } from '../files/stamp';
import type { Jobs } from '../jobs';
import { readingOf, Session } from '../session';
import { hasSnapshot } from './generations';
import { fileOf, isAtRisk, type Standing } from './standing';

/** For a spreadsheet of which the project keeps no copy, and so that no export replaces it. */
async function unchangedSpreadsheet({ spreadsheet }: Standing): Promise<Source | undefined> {
  const source = spreadsheet && (await readSource(spreadsheet.path).catch(() => undefined));
  return isSameVersion(source?.place?.stamp, spreadsheet?.stamp) ? source : undefined;
}

/** A session as its journal left it. One that had nothing to lose may have only its file to go by. */
export async function restore({ folder, standing }: { folder: string; standing: Standing }, jobs: Jobs) {
  const { name } = standing;
  if (!hasSnapshot(folder)) {
    const path = fileOf(standing) ?? (standing.place ?? standing.spreadsheet)?.path;
    if (path === undefined) throw new Problem('no-journal', `Open ${quoted(name)} again.`);
    const source = await (standing.download ? readPassingSource(path) : readSource(path));
    const session = await Session.open(source, jobs);
    return { session, journal: folder, damaged: false };
  }
  const { project, damaged, bytes } = await jobs.run('readJournal', { name, folder }, readingOf(name));
  const status = isAtRisk(standing) || damaged ? 'unsaved' : standing.status;
  const session = Session.resume(project, { ...standing, status }, jobs);
  session.openedBytes = bytes;
  session.source = (await unchangedSpreadsheet(standing)) ?? session.source;
  return { session, journal: folder, damaged };
}
