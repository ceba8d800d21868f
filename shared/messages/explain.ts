import * as z from 'zod';
import type { Curves } from '../explanation/curves';
import type { Ranking } from '../explanation/ranking';
import type { TellingWords } from '../explanation/telling-words';
import type { Walk } from '../explanation/walk/walk';
import type { WhatIf } from '../explanation/what-if';
import { type Cell, cellSchema, type Field } from '../explanation/what-if-form';
import { message } from './message';
import { nothing } from './project';

/** The model in use, as Explain's panels need it. */
export interface Explained {
  /** Changes whenever another model comes into use. */
  key: string;
  target: string;
  fields: Field[];
  /** The names of the files that the rows came from. */
  files: string[];
}

export interface StartingRow {
  file: number;
  number: number;
  /** In the order of the fields. */
  cells: Cell[];
  label: string | null;
}

export const explainMessages = {
  /** Null before the first fit. */
  'explain.model': message<Explained | null>()(nothing),
  /** Null where the rows are too few to hold any out. */
  'explain.ranking': message<Ranking | null>()(nothing),
  'explain.words': message<TellingWords[]>()(nothing),
  'explain.curves': message<Curves>()(z.object({ column: z.string() })),
  /** By the sheet's own row number. Without one, a row at random. */
  'explain.row': message<StartingRow>()(
    z.object({ file: z.int().nonnegative(), number: z.number().nullable() }),
  ),
  'explain.whatIf': message<WhatIf>()(
    z.object({ cells: z.array(cellSchema), category: z.string().nullable() }),
  ),
  /** `rowNumbers` are those of the picture's points. */
  'explain.walk': message<Walk & { rowNumbers: number[] }>()(
    z.object({ categories: z.array(z.string()).max(3), columns: z.array(z.string()).max(2) }),
  ),
};
