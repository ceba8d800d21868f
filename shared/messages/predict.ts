import * as z from 'zod';
import { cleaningSchema, exportFormatSchema } from '../export/format';
import { columnAnswersSchema } from '../matching/columns';
import { conventionsSchema } from '../matching/conventions';
import { wantedAccuracySchema } from '../project/schemas/predicting';
import { rowsSchema } from '../prediction/rows';
import type { FileMatching } from '../prediction/subject';
import { type PredictedRows, rowChoiceSchema } from '../prediction/views/predicted-rows';
import type { Summary } from '../prediction/views/summary';
import { readOptionsSchema } from '../table/read-options';
import type { Reading, SheetNote } from '../table/sheet';
import { message } from './message';
import { chosenFileSchema, nothing } from './project';

const ofRows = z.object({ of: rowsSchema });

export interface ScoredFile extends FileMatching {
  name: string;
  reading: Pick<Reading, 'sheet' | 'sheetNames' | 'options'>;
  notes: SheetNote[];
  /** Whether a column must be asked about before the file can be scored. */
  isOpen: boolean;
  /** The first filled cells of each column that is spare or was matched by a person. */
  samples: [column: string, cells: string[]][];
}

export const predictMessages = {
  /** The column that the model in use predicts. Null before the first fit. */
  'predict.target': message<{ name: string | null }>()(nothing),
  'predict.openFile': message()(z.object({ file: chosenFileSchema })),
  'predict.readAgain': message()(z.object({ options: readOptionsSchema })),
  'predict.settleConventions': message()(conventionsSchema),
  'predict.file': message<ScoredFile>()(nothing),
  'predict.answerColumns': message()(z.object({ answers: columnAnswersSchema })),
  /** Scores the rows in the lane `predict`, if need be. */
  'predict.summary': message<Summary>()(ofRows),
  'predict.rows': message<PredictedRows>()(
    ofRows.extend({ ...rowChoiceSchema.shape, start: z.int().nonnegative() }),
  ),
  'predict.setFillIn': message()(z.object({ accuracy: wantedAccuracySchema })),
  'predict.sendToLabel': message()(nothing),
  'predict.export': message()(
    ofRows.extend({
      file: chosenFileSchema,
      format: exportFormatSchema,
      cleaning: cleaningSchema.optional(),
      probabilities: z.boolean(),
    }),
  ),
};
