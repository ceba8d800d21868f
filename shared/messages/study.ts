import * as z from 'zod';
import { studyPlanSchema } from '../project/schemas/study-plan';
import { tableChoicesSchema } from '../project/schemas/table-choices';
import type { StatisticalTable } from '../study/result';
import type { StudySetup } from '../study/setup';
import { message } from './message';
import { nothing } from './project';

export type StudyEvents = {
  /** The study while all but its estimates are still being computed. */
  earlyStudy: StatisticalTable;
};

export const studyMessages = {
  'study.setup': message<StudySetup>()(nothing),
  'study.result': message<StatisticalTable>()(nothing),
  /** Starts a new plan. The column also becomes the project's target, if there is none. */
  'study.setOutcome': message()(z.object({ column: z.string() })),
  'study.changePlan': message()(studyPlanSchema.omit({ outcome: true }).partial()),
  'study.choose': message()(tableChoicesSchema),
};
