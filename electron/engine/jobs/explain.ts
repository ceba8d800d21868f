import { combinationPictures } from '@shared/explanation/combinations/pictures';
import { type CurvesInput, curvesOf } from '@shared/explanation/curves/curves';
import type { Drawing } from '@shared/explanation/drawing';
import { type OverviewInput, overviewOf } from '@shared/explanation/overview';
import { tellingWords } from '@shared/explanation/telling-words';
import { type WalkInput, walkThrough } from '@shared/explanation/walk/walk';
import type { Model } from '@shared/model/model';
import type { JobContext } from './job';

export const overview = (input: OverviewInput, context: JobContext) => overviewOf(context.workspace(), input);

export const combinations = (input: Drawing, context: JobContext) =>
  combinationPictures(context.workspace(), input);

export const words = (model: Model, context: JobContext) => tellingWords(context.workspace(), model);

export const curves = (input: CurvesInput, context: JobContext) => curvesOf(context.workspace(), input);

export const walk = (input: WalkInput, context: JobContext) => walkThrough(context.workspace(), input);
