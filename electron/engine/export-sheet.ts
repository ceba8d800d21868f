import { excerptOf } from '@shared/project/excerpt';
import { quoted } from '@shared/words/format';
import { withDraft } from './files/disk';
import { protectOriginals } from './files/originals';
import type { SheetExport } from './jobs/export-sheet';
import type { Session } from './session';

/** Writes the project's rows, without predictions. */
export async function exportSheetTo(
  session: Session,
  { path, name }: { path: string; name: string },
  options: SheetExport,
): Promise<void> {
  await protectOriginals(session, path);
  const { table } = session;
  const excerpt = excerptOf(table, {
    columns: table.names,
    parts: ['leftOut', 'target', 'origins', 'marks'],
  });
  const title = `Exporting ${quoted(name)}`;
  await withDraft(path, (draft) =>
    session.jobs.run('exportSheet', { ...options, excerpt, path, draft }, { title }),
  );
}
