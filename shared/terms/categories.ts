/** A category column: one 0/1 feature for each value that training saw, blank included. */
import * as z from 'zod';
import { quoted } from '../words/format';
import { hasEveryShare, oneHot, valueFields, valuePlaces, writeValues } from './one-hot';
import { type CodesShape, oneColumn } from './shape';

const schema = z
  .object({ shape: z.literal('categories'), columns: oneColumn, ...valueFields })
  .refine(hasEveryShare);

const shape: CodesShape<z.infer<typeof schema>> = {
  ...oneHot,
  mainEffect: true,

  learn(_, summary) {
    if (summary.kind !== 'category' || summary.separator !== undefined) return [];
    return [{ shape: 'categories', columns: [summary.name], values: summary.values, shares: summary.shares }];
  },

  suits: ({ columns }, summaryOf) => summaryOf(columns[0])?.kind === 'category',
  phrase: ({ columns }) => `the values of ${quoted(columns[0])}`,

  write({ columns, values }, place, { workspace, column, rows }, matrix) {
    const { codes, levels } = column<'category'>(columns[0]);
    writeValues(valuePlaces(workspace, values), { codes, indexes: rows, levels }, place, matrix);
  },
};

export const categories = { schema, ...shape };
