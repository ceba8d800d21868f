import * as z from 'zod';
import { studyPlanSchema } from '../project/schemas/study-plan';
import { tableChoicesSchema } from '../project/schemas/table-choices';
import type { StatisticalTable, StudyResult } from '../study/result';
import type { StudySetup } from '../study/setup';
import { message } from './message';
import { chosenFileSchema, nothing } from './project';

export type StudyEvents = {
  /** The study while all but its estimates are still being computed. */
  earlyStudy: StatisticalTable;
};

/** The Word chapter, its R code, and the rows that the code reads. */
export const handInFiles = ['chapter', 'code', 'data'] as const;
export type HandInFile = (typeof handInFiles)[number];

export const studyMessages = {
  'study.setup': message<StudySetup>()(nothing),
  'study.result': message<StudyResult>()(nothing),
  /** Starts a new plan. The column also becomes the project's target, if there is none. */
  'study.setOutcome': message()(z.object({ column: z.string() })),
  'study.changePlan': message()(studyPlanSchema.omit({ outcome: true }).partial()),
  /** Puts columns into a block, counted from 0. Null takes them out of the model. */
  'study.place': message()(
    z.object({ columns: z.array(z.string()), block: z.int().nonnegative().nullable() }),
  ),
  'study.leaveOut': message()(z.object({ rows: z.array(z.int().nonnegative()) })),
  'study.handIn': message()(z.object({ what: z.enum(handInFiles), file: chosenFileSchema })),
  'study.choose': message()(tableChoicesSchema),
};
