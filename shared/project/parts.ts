/**
 * Everything that a project holds, as named parts of three shapes. Undo, the recovery journal and the project
 * file all work from these lists, so a part that is added here is undoable, saved and validated.
 */
import * as z from 'zod';
import { categoryRuleSchema } from './schemas/category-rules';
import { choiceSchema, fitSchema } from './schemas/fit';
import { defaultFitSettings, fitSettingsSchema } from './schemas/fit-settings';
import { studyPlanSchema } from './schemas/study-plan';
import { defaultChoices, tableChoicesSchema } from './schemas/table-choices';
import { holdersSchema, judgementSetSchema, settlementSchema } from './schemas/judgements';
import { labelSetupSchema, marks, origins } from './schemas/labels';
import { columnAnswerSchema, countsChoiceSchema, wantedAccuracySchema } from './schemas/predicting';
import { shelfSchema } from './schemas/shelf';
import { stepSchema } from './schemas/step';
import { encoderSchema, storedMeaningsSchema } from '../meaning/meanings';
import { themeSetSchema } from './schemas/themes';
import { columnRuleSchema } from '../table/rule';
import { sheetSchema } from '../table/sheet';

const index = z.int().nonnegative();
const valuePart = <S extends z.ZodType>(schema: S, initial: z.infer<S>) => ({ schema, initial });

/** Small values that are replaced whole. */
export const valueParts = {
  /** The column that is labelled and predicted. */
  target: valuePart(z.string().nullable(), null),
  /** What the next press of Fit will use. */
  fitSettings: valuePart(fitSettingsSchema, defaultFitSettings),
  /** The separate test file. */
  testSheet: valuePart(sheetSchema.nullable(), null),
  /** The number of the fit that predictions come from. */
  fitInUse: valuePart(index.nullable(), null),
  /** The model that Study speaks of, once a person has changed it. */
  studyPlan: valuePart(studyPlanSchema.nullable(), null),
  /** Study's reference category and baselines. */
  tableChoices: valuePart(tableChoicesSchema, defaultChoices),
  /** The fill-in setting. */
  wantedAccuracy: valuePart(wantedAccuracySchema, null),
  /** The breakdown on Predict and in the report, while it is open. */
  counts: valuePart(countsChoiceSchema.nullable(), null),
  /** The sentence encoder that a person chose in place of the built-in one. */
  encoder: valuePart(encoderSchema.nullable(), null),
  /** The texts' vectors. They are in the file alone: an open project keeps them apart from its edits. */
  meanings: valuePart(z.array(storedMeaningsSchema), []),
  /** What a text column is about. Null until a person has done something with the themes that were found. */
  themes: valuePart(themeSetSchema.nullable(), null),
  /** The step that was on screen at the save. It is in the file alone too, since going to a step is no edit. */
  step: valuePart(stepSchema, 'data'),
  /** The bytes of the first file, unless it is large. */
  keptFile: valuePart(z.custom<Uint8Array>((value) => value instanceof Uint8Array).nullable(), null),
  /** Work that waits for the first file to be read as it was before. */
  shelves: valuePart(z.array(shelfSchema), []),
};

/** Maps whose entries change one by one. */
export const keyedParts = {
  /** The files that the rows came from, numbered from 0. A row's key is its position through all of them. */
  sheets: { key: index, schema: sheetSchema },
  /** By column name. */
  columnRules: { key: z.string(), schema: columnRuleSchema },
  /** By row. */
  leftOut: { key: index, schema: z.literal(true) },
  /** By category of the target: its place in the palette. */
  colours: { key: z.string(), schema: index },
  /** By the fit's number. */
  fits: { key: index, schema: fitSchema },
  /** By the fit's number: the method and decision rule that a person chose for it. */
  choices: { key: index, schema: choiceSchema },
  /** By column name: what it is called in other files. */
  columnAnswers: { key: z.string(), schema: columnAnswerSchema },
  /** By label column: its categories' keys and descriptions, and the columns on its cards. */
  labelSetups: { key: z.string(), schema: labelSetupSchema },
  /** By label column: the rules that give unlabelled rows a category, in their order. */
  categoryRules: { key: z.string(), schema: z.array(categoryRuleSchema) },
  /** By label column: the searches whose matches were labelled in one step. */
  labelledSearches: { key: z.string(), schema: z.array(categoryRuleSchema) },
  /** Other people's labels, numbered from 0 as they came in. */
  judgements: { key: index, schema: judgementSetSchema },
};

/** Facts about single cells: by column name, then by row. */
export const cellParts = {
  /** What a person typed or labelled in place of the file's cell. An empty text is a blank. */
  corrections: { schema: z.string() },
  /** How a label came to be given. One without an origin is imported. */
  origins: { schema: z.enum(origins) },
  marks: { schema: z.enum(marks) },
  /** For rows that other people have judged, once the project's own person has decided them. */
  settlements: { schema: settlementSchema },
  /** For rows that were shared out. */
  shares: { schema: holdersSchema },
  /** For labels given on a card: a random name for that opening of the project, by which a copy's own are told. */
  sittings: { schema: z.string() },
};

/** These hold searches, which name columns, values and categories. */
export const searchParts = ['categoryRules', 'labelledSearches'] as const;

/** Keyed and value parts that refer to rows by position, and so cannot outlive a file being read another way. */
export const partsTiedToRows: readonly (keyof typeof keyedParts | keyof typeof valueParts)[] = [
  'fits',
  'choices',
  'fitInUse',
  'themes',
];
