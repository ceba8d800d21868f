import type { Sample } from '@shared/sample/sample';
import { measureProgress, type ProgressRequest } from '@shared/labelling/learning/progress';
import { suggest, type SuggestRequest } from '@shared/labelling/learning/suggest';
import { findSuspects } from '@shared/labelling/learning/suspects';
import { withoutWaiting } from '@shared/model/texts/needed';
import type { JobContext } from './job';

/** Labelling never waits for the texts' meaning. */
const atOnce = (sample: Sample, context: JobContext): Sample => ({
  ...sample,
  training: withoutWaiting(context.workspace(), sample.training),
});

export function suggestLabels(request: SuggestRequest, context: JobContext) {
  const workspace = context.workspace();
  const training = withoutWaiting(workspace, request.training, [request.pool]);
  return suggest(workspace, { ...request, training });
}

export const labelProgress = (request: ProgressRequest, context: JobContext) =>
  measureProgress(context.workspace(), { ...request, sample: atOnce(request.sample, context) });

export const findMistakes = (sample: Sample, context: JobContext) =>
  findSuspects(context.workspace(), atOnce(sample, context), (share) =>
    context.progress(share, 'Looking for mistakes'),
  );
