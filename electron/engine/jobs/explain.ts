import { type CurvesInput, curvesOf } from '@shared/explanation/curves';
import { rankColumns, type RankingInput } from '@shared/explanation/ranking';
import { tellingWords } from '@shared/explanation/telling-words';
import { type WalkInput, walkThrough } from '@shared/explanation/walk/walk';
import type { StatisticalTable } from '@shared/study/result';
import { statisticalTable } from '@shared/study/statistical-table';
import type { StudyInput } from '@shared/study/study';
import type { Model } from '@shared/model/model';
import type { JobContext } from './job';

export const ranking = (input: RankingInput, context: JobContext) =>
  rankColumns(context.workspace(), input, context.progress);

export const words = (model: Model, context: JobContext) => tellingWords(context.workspace(), model);

export const curves = (input: CurvesInput, context: JobContext) => curvesOf(context.workspace(), input);

export const walk = (input: WalkInput, context: JobContext) => walkThrough(context.workspace(), input);

export const table = (input: StudyInput, context: JobContext<StatisticalTable>) =>
  statisticalTable(context.workspace(), input, { progress: context.progress, estimates: context.update });
