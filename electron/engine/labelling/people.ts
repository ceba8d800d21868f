/** Agreement and workbooks for the open project. The window and the command both go through here. */
import type { Agreement } from '@shared/people/agreement/agreement';
import { rowsWith } from '@shared/people/shares';
import { Problem } from '@shared/problem';
import { excerptOf } from '@shared/project/excerpt';
import { labelColumn } from '@shared/project/label-setup';
import { quoted } from '@shared/words/format';
import { withDraft } from '../files/disk';
import { protectOriginals } from '../files/originals';
import type { WorkbookOf } from '../jobs/people';
import type { Session } from '../session';

const peopleParts = ['target', 'leftOut', 'origins', 'judgements', 'settlements', 'shares'] as const;

export function agreementIn({ table, jobs }: Session): Promise<Agreement | null> {
  const excerpt = excerptOf(table, { columns: [labelColumn(table).name], parts: peopleParts });
  return jobs.run('agreement', excerpt, { title: 'Measuring agreement' });
}

export async function writeWorkbookTo(session: Session, path: string, of: WorkbookOf): Promise<void> {
  const { table, jobs } = session;
  if (of !== 'disagreements' && rowsWith(table, of.person).length === 0)
    throw new Problem('nothing-to-share', `${quoted(of.person)} has no rows left to label. Share out more.`);
  await protectOriginals(session, path);
  const excerpt = excerptOf(table, { columns: table.names, parts: [...peopleParts, 'labelSetups'] });
  await withDraft(path, (draft) =>
    jobs.run('writeWorkbook', { excerpt, of, path, draft }, { title: 'Writing the workbook' }),
  );
}
