import type { HeldOut } from '@shared/project/schemas/held-out';
import type { FitPlan } from '@shared/fits/run/plan';
import { type FitRun, runFit } from '@shared/fits/run/run';
import { type EarlyResult, earlyResult } from '@shared/compare/early-result';
import type { JobContext } from './job';

/** Results that would be on screen for less than this are not worth showing early. */
const EARLY_MILLISECONDS = 400;

export function fit(
  { plan, early }: { plan: FitPlan; early: boolean },
  context: JobContext<EarlyResult>,
): FitRun {
  const methods = plan.candidates.map(({ method }) => method);
  let shownAt = performance.now();
  const showEarly = (folds: HeldOut[]) => {
    if (performance.now() - shownAt < EARLY_MILLISECONDS) return;
    const result = earlyResult(folds, plan.sample.training.classes, methods);
    if (result) context.update(result);
    shownAt = performance.now();
  };
  return runFit(context.workspace(), plan, {
    onProgress: context.progress,
    onFold: early ? showEarly : undefined,
  });
}
