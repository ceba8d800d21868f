import type { StatisticalTable } from '@shared/study/result';
import type { StudyInput } from '@shared/study/study';
import { wholeStudy } from '@shared/study/whole-study';
import type { JobContext } from './job';

export const study = (input: StudyInput, context: JobContext<StatisticalTable>) =>
  wholeStudy(context.workspace(), input, { progress: context.progress, estimates: context.update });
