/** What Compare spends apart from fitting: preparing a fit, and answering each panel. */
import { readSource } from '@engine/files/source';
import { fitProject } from '@engine/fit-project';
import { InlineJobs } from '@engine/jobs/inline-jobs';
import { Session } from '@engine/session';
import { changeSettings } from '@shared/fits/edits';
import { Staleness } from '@shared/fits/staleness';
import { planFit } from '@shared/fits/run/plan';
import { groupRows } from '@shared/sample/groups';
import { foldRounds } from '@shared/sample/splits';
import { listRows } from '@shared/compare/listed-rows';
import { probabilitiesOf, resultOf } from '@shared/compare/result';
import { setupOf } from '@shared/compare/setup';
import { methods } from '@shared/model/model';
import { setValue } from '@shared/project/change';
import { count } from '@shared/words/format';
import { MADE_UP_TARGET, madeUpCsv } from '../frame/made-up';
import { duration, printTable } from '../frame/report';
import { fastest } from '../frame/timing';

async function panelsAt(rows: number): Promise<Record<string, string>> {
  const session = await Session.open(await readSource(madeUpCsv(rows)), new InlineJobs());
  session.edit({ description: 'predict', changes: [setValue('target', MADE_UP_TARGET)] });
  session.edit(changeSettings(session.table, { penalty: 1 }));
  const { fit } = await fitProject(session);
  const { table, project } = session;
  const { sample } = planFit(table, methods);
  const cell = { method: methods[0], actual: 0, predicted: 0 };
  const steps: Record<string, () => unknown> = {
    'Column advice': () => setupOf(table),
    'Repeated records': () => groupRows(sample),
    Folds: () => foldRounds({ training: sample.training, groups: null, counted: false }, 5, 1),
    'Out of date?': () => session.state(Staleness).outOfDate(table, [fit]),
    Matrices: () => resultOf(project, fit),
    Calibration: () => probabilitiesOf(project, fit),
    'Rows of a cell': () => listRows(table, fit, false, cell, 0),
  };
  const line: Record<string, string> = { Rows: count(rows) };
  for (const [name, step] of Object.entries(steps)) line[name] = duration((await fastest(step)).seconds);
  return line;
}

/** `only` may name other numbers of rows. */
export async function run(only: string[]): Promise<void> {
  const lines = [];
  for (const rows of only.length > 0 ? only.map(Number) : [1_000, 100_000, 1_000_000])
    lines.push(await panelsAt(rows));
  printTable(lines);
}
