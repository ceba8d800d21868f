import { type Agreement, agreementOf } from '@shared/people/agreement/agreement';
import { sharedRows } from '@shared/people/agreement/patterns';
import { openDisagreements } from '@shared/people/disagreements';
import { disagreementsWorkbook, shareWorkbook } from '@shared/people/workbook';
import { type Excerpt, tableFrom } from '@shared/project/excerpt';
import { writeAtomically } from '../files/disk';
import type { JobContext } from './job';

export function agreement(excerpt: Excerpt, context: JobContext): Agreement | null {
  const shared = sharedRows(tableFrom(excerpt));
  return shared.patterns.length > 0 ? agreementOf(shared, (share) => context.progress(share)) : null;
}

export type WorkbookOf = { person: string } | 'disagreements';

export async function writeWorkbook(order: {
  excerpt: Excerpt;
  of: WorkbookOf;
  path: string;
  draft: string;
}) {
  const { excerpt, of, path, draft } = order;
  const table = tableFrom(excerpt);
  const bytes = await (of === 'disagreements'
    ? disagreementsWorkbook(table, [...openDisagreements(table)])
    : shareWorkbook(table, of.person));
  await writeAtomically(path, [bytes], { draft });
  return null;
}
