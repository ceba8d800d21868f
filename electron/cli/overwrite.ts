/** Keeps --save from replacing work that it does not have. */
import { basename } from 'node:path';
import { Option } from 'commander';
import { isSameFile, sizeOnDisk } from '@engine/files/disk';
import { isProjectFile, readSource } from '@engine/files/source';
import { readingOf, type Session } from '@engine/session';
import { Problem } from '@shared/problem';
import { lostWork } from '@shared/project/lost-work';
import { listed, quoted } from '@shared/words/format';

export const overwriteOption = (): Option =>
  new Option('--overwrite', 'let --save replace a project that holds other work');

/** Follows the file's name in a sentence. Null where nothing would be lost, as with a project that is damaged. */
async function lossAt(path: string, session: Session): Promise<string | null> {
  const source = await readSource(path);
  if (!isProjectFile(source)) return 'is not a project';
  try {
    const lost = lostWork(
      await session.jobs.run('readProject', source, readingOf(source.name)),
      session.project,
    );
    return lost.length > 0 ? `holds work that would be lost: ${listed(lost, lost.length)}` : null;
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    return problem.code === 'project-newer' ? 'was saved by a newer version of Pigeonhole' : null;
  }
}

export async function protectOtherWork(
  session: Session,
  { save, overwrite }: { save?: string; overwrite?: boolean },
): Promise<void> {
  if (save === undefined || overwrite || (await sizeOnDisk(save)) === 0) return;
  // The session itself looks after the file that it was opened from.
  const opened = session.place ?? session.standing.spreadsheet;
  if (opened && (await isSameFile(save, opened.path))) return;
  const loss = await lossAt(save, session);
  if (loss === null) return;
  throw new Problem(
    'would-lose-work',
    `${quoted(basename(save))} ${loss}. Nothing was saved. Save under another name, or add --overwrite to replace it.`,
  );
}
