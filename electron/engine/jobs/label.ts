import type { Sample } from '@shared/sample/sample';
import { measureProgress, type ProgressRequest } from '@shared/labelling/learning/progress';
import { suggest, type SuggestRequest } from '@shared/labelling/learning/suggest';
import { findSuspects } from '@shared/labelling/learning/suspects';
import type { JobContext } from './job';

export const suggestLabels = (request: SuggestRequest, context: JobContext) =>
  suggest(context.workspace(), request);

export const labelProgress = (request: ProgressRequest, context: JobContext) =>
  measureProgress(context.workspace(), request);

export const findMistakes = (sample: Sample, context: JobContext) =>
  findSuspects(context.workspace(), sample, (share) => context.progress(share, 'Looking for mistakes'));
