/** One press of Fit, for the window and the command alike. */
import { addFit, nextFitNumber } from '@shared/fits/edits';
import type { Fit } from '@shared/project/schemas/fit';
import { Staleness } from '@shared/fits/staleness';
import { planFit } from '@shared/fits/run/plan';
import { recordFit } from '@shared/fits/run/record';
import type { FitRun } from '@shared/fits/run/run';
import type { EarlyResult } from '@shared/compare/early-result';
import { type Method, methods as bothMethods } from '@shared/model/model';
import { quoted } from '@shared/words/format';
import { readForFit } from './meaning/read-for-fit';
import type { Session } from './session';

interface Options {
  methods?: readonly Method[];
  /** See `addFit`. */
  takesOver?: boolean;
  /** Whether to wait for the texts' meaning, however long it takes to read. */
  mayWait?: boolean;
  onEarlyResult?: (result: EarlyResult) => void;
}

/** Fits with the project's settings and adds the fit to it. The person may go on editing meanwhile. */
export async function fitProject(
  session: Session,
  { methods = bothMethods, takesOver, mayWait = true, onEarlyResult }: Options = {},
): Promise<{ fit: Fit; seconds: FitRun['seconds'] }> {
  const began = performance.now();
  const { table } = session;
  const plan = await readForFit(session, planFit(table, methods), mayWait);
  const features = plan.sample.training.columns.map(({ name }) => name);
  const fingerprint = session.state(Staleness).fingerprint(table, plan.settings, features);
  const planning = (performance.now() - began) / 1000;

  const run = await session.jobs.run(
    'fit',
    { plan, early: onEarlyResult !== undefined },
    { title: `Fitting ${quoted(plan.target)}`, onUpdate: onEarlyResult },
  );
  const number = nextFitNumber(session.project);
  const fit = recordFit(table, plan, run, { number, date: new Date().toISOString(), fingerprint });
  session.edit(addFit(session.project, fit, plan.threshold, takesOver));
  return { fit, seconds: { ...run.seconds, encode: planning + run.seconds.encode } };
}
