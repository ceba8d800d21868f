import { type ModelInUse, requireModel } from '@shared/fits/in-use';
import { Staleness } from '@shared/fits/staleness';
import { modelWarnings } from '@shared/fits/warnings';
import { Problem } from '@shared/problem';
import { type ReportOptions, ROWS_IN_REPORT } from '@shared/report/options';
import { reportHtml } from '@shared/report/report';
import { MOST_CURVES, type Why } from '@shared/report/why';
import { version } from '../../package.json';
import { Studies } from './study/studies';
import { Explanations } from './explain/explanations';
import { Overviews } from './explain/overviews';
import { writeAtomically } from './files/disk';
import { protectOriginals } from './files/originals';
import { Predictions } from './prediction/predictions';
import { RowLists } from './prediction/row-lists';
import type { Session } from './session';

const isRefusal = (error: unknown): error is Problem =>
  error instanceof Problem && !['cancelled', 'fault', 'job-died'].includes(error.code);

/** A table that cannot be computed leaves its reason in the report. */
async function orReason<T>(work: () => Promise<T>): Promise<T | string> {
  try {
    return await work();
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}

/** A column that does not vary, or a sheet that has lost its labels, has no picture. */
async function unlessRefused<T>(pictures: Promise<T>): Promise<T | []> {
  try {
    return await pictures;
  } catch (error) {
    if (isRefusal(error)) return [];
    throw error;
  }
}

async function whyOf(session: Session, { model }: ModelInUse): Promise<Why> {
  const explanations = session.state(Explanations);
  const { ranking } = await session.state(Overviews).of();
  const texts = new Set(model.design.columns.flatMap(({ name, kind }) => (kind === 'text' ? name : [])));
  const curves = [];
  // One after another, since they share a lane.
  for (const { column } of ranking.columns.filter((each) => !texts.has(each.column)).slice(0, MOST_CURVES))
    curves.push(await unlessRefused(explanations.curves(column, 'value')));
  return { ranking, curves: curves.flat(), combinations: await unlessRefused(explanations.combinations()) };
}

/** All of it speaks of the project as it was when asked. */
export async function makeReport(
  session: Session,
  { of, withRows, withTable }: ReportOptions,
): Promise<string> {
  const { table } = session;
  const inUse = requireModel(table.project);
  const choice = table.project.counts;
  const warnings = modelWarnings(table, session.state(Staleness));
  const [{ subject, finals, summary }, counts, statistics, why, listed] = await Promise.all([
    session.state(Predictions).summary(of),
    choice && orReason(() => session.state(Predictions).counts(of, choice)),
    withTable ? orReason(() => session.state(Studies).result()) : null,
    whyOf(session, inUse),
    withRows ? session.state(RowLists).reasons(of, [...Array(ROWS_IN_REPORT).keys()], null) : null,
  ]);
  const predicted = { table: subject.table, finals, summary };
  const reasons = listed && listed.map(([, own]) => own.reasons);
  return reportHtml({ table, inUse, warnings, predicted, counts, statistics, why, reasons, version });
}

export async function saveReport(session: Session, options: ReportOptions, path: string): Promise<void> {
  await protectOriginals(
    session,
    path,
    options.of === 'file' ? session.state(Predictions).file.source : undefined,
  );
  await writeAtomically(path, [Buffer.from(await makeReport(session, options))]);
}
