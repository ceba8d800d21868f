import * as z from 'zod';
import { type Input, readings } from '../effects/inputs';
import type { CombinationPicture } from '../explanation/combinations/pictures';
import type { Curves } from '../explanation/curves/curves';
import type { Ranking } from '../explanation/ranking';
import type { TellingWords } from '../explanation/telling-words';
import type { Walk } from '../explanation/walk/walk';
import type { WhatIf } from '../explanation/what-if';
import { type Cell, cellSchema, type Field } from '../explanation/what-if-form';
import { rowsSchema } from '../prediction/rows';
import { message } from './message';
import { nothing } from './project';

/** The model in use, as Explain's panels need it. */
export interface Explained {
  /** Changes whenever another model comes into use. */
  key: string;
  target: string;
  fields: Field[];
  /** Whether it has any, however slight. */
  hasCombinations: boolean;
  /** The names of the files that the rows came from. */
  files: string[];
}

export interface StartingRow {
  /** Its place among the project's files, or the name of a scored file. */
  file: number | string;
  number: number;
  /** In the order of the fields. */
  cells: Cell[];
  label: string | null;
}

export const explainMessages = {
  /** Null before the first fit. */
  'explain.model': message<Explained | null>()(nothing),
  /** With all that the model reads. */
  'explain.ranking': message<Ranking & { inputs: Input[] }>()(nothing),
  /** Those that matter. */
  'explain.combinations': message<CombinationPicture[]>()(nothing),
  /** Which of any fit's combinations matter, in a sentence. Null if it has none. */
  'explain.combinationsSentence': message<string | null>()(z.object({ fit: z.int() })),
  'explain.words': message<TellingWords[]>()(nothing),
  'explain.curves': message<Curves>()(z.object({ column: z.string(), reads: z.enum(readings).optional() })),
  /** By the sheet's own row number. Without one, a row at random. */
  'explain.row': message<StartingRow>()(
    z.object({ file: z.int().nonnegative(), number: z.number().nullable() }),
  ),
  /** A row of Predict's list, by its key. */
  'explain.predictedRow': message<StartingRow>()(z.object({ of: rowsSchema, row: z.int().nonnegative() })),
  /** `following` are the computed cells that were worked out from the others, by their places. */
  'explain.whatIf': message<WhatIf & { following: [number, Cell][] }>()(
    z.object({ cells: z.array(cellSchema), category: z.string().nullable() }),
  ),
  /** `rowNumbers` are those of the picture's points. */
  'explain.walk': message<Walk & { rowNumbers: number[] }>()(
    z.object({ categories: z.array(z.string()).max(3), columns: z.array(z.string()).max(2) }),
  ),
};
