import { requireModel } from '@shared/fits/in-use';
import { Staleness } from '@shared/fits/staleness';
import { modelWarnings } from '@shared/fits/warnings';
import { Problem } from '@shared/problem';
import type { ReportOptions } from '@shared/report/options';
import { reportHtml } from '@shared/report/report';
import { version } from '../../package.json';
import { Studies } from './study/studies';
import { writeAtomically } from './files/disk';
import { protectOriginals } from './files/originals';
import { Predictions } from './prediction/predictions';
import type { Session } from './session';

/** A table that cannot be computed leaves its reason in the report. */
async function tableOrReason(session: Session) {
  try {
    return await session.state(Studies).result();
  } catch (error) {
    if (error instanceof Problem && !['cancelled', 'fault', 'job-died'].includes(error.code))
      return error.message;
    throw error;
  }
}

/** All of it speaks of the project as it was when asked. */
export async function makeReport(
  session: Session,
  { of, withRows, withTable }: ReportOptions,
): Promise<string> {
  const { table } = session;
  const inUse = requireModel(table.project);
  const warnings = modelWarnings(table, session.state(Staleness));
  const [{ subject, finals, summary }, statistics] = await Promise.all([
    session.state(Predictions).summary(of),
    withTable ? tableOrReason(session) : null,
  ]);
  const predicted = { table: subject.table, finals, summary };
  return reportHtml({ table, inUse, warnings, predicted, statistics, withRows, version });
}

export async function saveReport(session: Session, options: ReportOptions, path: string): Promise<void> {
  await protectOriginals(
    session,
    path,
    options.of === 'file' ? session.state(Predictions).file.source : undefined,
  );
  await writeAtomically(path, [Buffer.from(await makeReport(session, options))]);
}
