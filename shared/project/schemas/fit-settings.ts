import * as z from 'zod';
import { isTextAlone } from '../../terms/words/words';

export const MOST_FOLDS = 20;

const testShare = z.number().min(0.05).max(0.95);

/** How rows are held out. The saved models always learn from every used row. */
export const testSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('folds'), folds: z.int().min(2).max(MOST_FOLDS) }),
  z.object({ kind: z.literal('split'), share: testShare }),
  z.object({ kind: z.literal('newest'), column: z.string(), share: testShare }),
  /** The rows of the file that joined the project last. */
  z.object({ kind: z.literal('last-file') }),
  /** A file that is no part of the sheet. */
  z.object({ kind: z.literal('file') }),
  z.object({ kind: z.literal('none') }),
]);

export const fitSettingsSchema = z.object({
  /** The columns that a person ticked, and for which target. Otherwise the advised columns are used. */
  ticked: z.object({ target: z.string(), columns: z.array(z.string()) }).nullable(),
  weight: z.string().nullable(),
  /** Declares whole-number weights to be survey weights. Fractional ones always are. */
  surveyWeights: z.boolean(),
  /** Whole-number weights are known to be counts: a person said so, or the sheet shows it. */
  countWeights: z.boolean(),
  group: z.string().nullable(),
  /** The textbook model: straight lines, words alone, and no column dropped. */
  plain: z.boolean(),
  penalty: z.union([z.literal('auto'), z.number().min(0)]),
  test: testSchema,
  seed: z.int32(),
  equalImportance: z.boolean(),
});

export type Test = z.infer<typeof testSchema>;
export type FitSettings = z.infer<typeof fitSettingsSchema>;

export const defaultFitSettings: FitSettings = {
  ticked: null,
  weight: null,
  surveyWeights: false,
  countWeights: false,
  group: null,
  plain: false,
  penalty: 'auto',
  test: { kind: 'folds', folds: 5 },
  seed: 1,
  equalImportance: false,
};

/** The automatic model holds its terms back by penalties, so to ask for none is to ask for the plain one. */
export const isPlain = ({ plain, penalty }: FitSettings): boolean => plain || penalty === 0;

/** Whether a model looks for terms. Text alone has no curve to find, and no column to drop. */
export const isAutomatic = (settings: FitSettings, columns: readonly { kind: string }[]): boolean =>
  !isPlain(settings) && !isTextAlone(columns);
