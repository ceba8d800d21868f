import { type CurvesInput, curvesOf } from '@shared/explanation/curves';
import { rankColumns, type RankingInput } from '@shared/explanation/ranking';
import { tellingWords } from '@shared/explanation/telling-words';
import { type WalkInput, walkThrough } from '@shared/explanation/walk/walk';
import type { Model } from '@shared/model/model';
import type { JobContext } from './job';

export const ranking = (input: RankingInput, context: JobContext) =>
  rankColumns(context.workspace(), input, context.progress);

export const words = (model: Model, context: JobContext) => tellingWords(context.workspace(), model);

export const curves = (input: CurvesInput, context: JobContext) => curvesOf(context.workspace(), input);

export const walk = (input: WalkInput, context: JobContext) => walkThrough(context.workspace(), input);
