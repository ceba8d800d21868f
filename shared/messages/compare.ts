import * as z from 'zod';
import { fitSettingsSchema } from '../project/schemas/fit-settings';
import type { EarlyResult } from '../compare/early-result';
import type { FitInUse } from '../compare/fit-in-use';
import type { FitLine } from '../compare/fit-list';
import { matrixCellSchema, type ListedRows } from '../compare/listed-rows';
import type { Probabilities, Result } from '../compare/result';
import type { Setup } from '../compare/setup';
import { columnAnswersSchema, type ColumnMatch } from '../matching/columns';
import { methods } from '../model/model';
import { message } from './message';
import { chosenFileSchema, nothing } from './project';

export type CompareEvents = {
  earlyResult: EarlyResult | null;
};

export interface TestColumns {
  fileName: string;
  /** Those that are, or have to be, matched by a person. */
  matches: ColumnMatch[];
  samples: [column: string, cells: string[]][];
}

const ofFit = z.object({ fit: z.int().positive() });
/** `allRows` asks for every held-out row, also where the headline comes from the fair set. */
const ofRows = ofFit.extend({ allRows: z.boolean() });

export const compareMessages = {
  'compare.setup': message<Setup>()(nothing),
  'compare.likelyTargets': message<string[]>()(nothing),
  'compare.changeSettings': message()(fitSettingsSchema.partial()),
  'compare.tick': message()(z.object({ columns: z.array(z.string()), ticked: z.boolean() })),
  'compare.chooseTestFile': message()(z.object({ file: chosenFileSchema })),
  /** Null unless the test is on a file of which some column is not simply the sheet's. */
  'compare.testColumns': message<TestColumns | null>()(nothing),
  'compare.answerTestColumns': message()(z.object({ answers: columnAnswersSchema })),
  /** Fits with the project's settings in the lane `fit`, and answers with the new fit's number. */
  'compare.fit': message<number>()(nothing),
  'compare.fits': message<FitLine[]>()(nothing),
  /** Null before the first fit. */
  'compare.inUse': message<FitInUse | null>()(nothing),
  'compare.result': message<Result>()(ofRows),
  'compare.probabilities': message<Probabilities>()(ofRows),
  /** A null cell asks for the rows on which the methods disagree. */
  'compare.rows': message<ListedRows>()(
    ofRows.extend({ cell: matrixCellSchema.nullable(), start: z.int().nonnegative() }),
  ),
  'compare.use': message()(ofFit.extend({ method: z.enum(methods).optional() })),
  'compare.setThreshold': message()(
    ofFit.extend({ category: z.literal([0, 1]), threshold: z.number().min(0).max(1) }),
  ),
  'compare.restore': message()(ofFit),
  'compare.remove': message()(ofFit),
};
