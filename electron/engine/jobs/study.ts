import type { StatisticalTable } from '@shared/study/result';
import { statisticalTable } from '@shared/study/statistical-table';
import type { StudyInput } from '@shared/study/study';
import type { JobContext } from './job';

export const study = (input: StudyInput, context: JobContext<StatisticalTable>) =>
  statisticalTable(context.workspace(), input, { progress: context.progress, estimates: context.update });
