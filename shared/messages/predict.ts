import * as z from 'zod';
import { cleaningSchema, exportFormatSchema } from '../export/format';
import { columnAnswersSchema } from '../matching/columns';
import { conventionsSchema } from '../matching/conventions';
import type { Counts } from '../prediction/counts/counts';
import { type CountsChoice, countsChoiceSchema, wantedAccuracySchema } from '../project/schemas/predicting';
import type { ColumnKind } from '../table/column';
import type { NumberStyle } from '../table/typed-numbers';
import { rowsSchema } from '../prediction/rows';
import type { FileMatching } from '../prediction/subject';
import { PAGE_ROWS, type PredictedRows, rowChoiceSchema } from '../prediction/views/predicted-rows';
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

export interface RowReasons {
  /** What they speak for. */
  category: string;
  reasons: string[];
}

export interface CountsOffer {
  choice: CountsChoice | null;
  /** Those that the rows can be broken down by. */
  columns: { name: string; kind: ColumnKind }[];
  /** How cut points are typed, where the chosen column is of numbers. */
  numberStyle: NumberStyle | null;
}

export const predictMessages = {
  /** The column that the model in use predicts. Null before the first fit. */
  'predict.target': message<{ name: string | null }>()(nothing),
  /** Whether a file is open for scoring. It outlasts a reload of the page. */
  'predict.hasFile': message<boolean>()(nothing),
  'predict.openFile': message()(z.object({ file: chosenFileSchema })),
  'predict.readAgain': message()(z.object({ options: readOptionsSchema })),
  'predict.settleConventions': message()(conventionsSchema),
  'predict.file': message<ScoredFile>()(nothing),
  'predict.answerColumns': message()(z.object({ answers: columnAnswersSchema })),
  /** Scores the rows in the lane `predict`, if need be. */
  'predict.summary': message<Summary>()(ofRows),
  'predict.rows': message<PredictedRows>()(
    ofRows.extend({
      ...rowChoiceSchema.partial({ order: true }).shape,
      start: z.int().nonnegative(),
      /** In a list that is ranked by a category: of how many rows to say what to expect. */
      first: z.int().positive().optional(),
    }),
  ),
  /** For each of the rows: why it got its answer or, given a category, what speaks for that. */
  'predict.reasons': message<[row: number, reasons: RowReasons][]>()(
    ofRows.extend({ rows: z.array(z.int().nonnegative()).max(PAGE_ROWS), category: z.string().nullable() }),
  ),
  'predict.countsOffer': message<CountsOffer>()(ofRows),
  /** Null closes the breakdown. */
  'predict.chooseCounts': message()(z.object({ choice: countsChoiceSchema.nullable() })),
  /** Adds the rows up in the lane `counts`, if need be. Null while the breakdown is closed. */
  'predict.counts': message<Counts | null>()(ofRows),
  'predict.setFillIn': message()(z.object({ accuracy: wantedAccuracySchema })),
  'predict.sendToLabel': message()(nothing),
  'predict.export': message()(
    ofRows.extend({
      file: chosenFileSchema,
      format: exportFormatSchema,
      cleaning: cleaningSchema.optional(),
      probabilities: z.boolean(),
      columnForEach: z.boolean().default(false),
      reasons: z.boolean().optional(),
      /** By default the sheet's own. */
      order: rowChoiceSchema.shape.order.optional(),
    }),
  ),
};
