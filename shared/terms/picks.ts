/** A column whose cells hold several categories: a 0/1 feature for each pick, and one for a blank. */
import * as z from 'zod';
import { numberPlace } from '../kernel/design-matrix';
import { splitPicks } from '../table/picks';
import { quoted } from '../words/format';
import { hasEveryShare, oneHot, valueFields, valuePlaces } from './one-hot';
import { type DenseShape, oneColumn } from './shape';

const schema = z
  .object({ shape: z.literal('picks'), columns: oneColumn, separator: z.string().min(1), ...valueFields })
  .refine(hasEveryShare);

/** Each takes as much memory as a column of numbers, so only the commonest count. */
const MOST_PICKS = 300;

const shape: DenseShape<z.infer<typeof schema>> = {
  storage: 'dense',
  size: oneHot.size,
  featureName: oneHot.featureName,
  means: oneHot.means,
  carry: oneHot.carry,

  learn(_, summary) {
    if (summary.kind !== 'category' || summary.separator === undefined) return [];
    const { name, separator, values, shares } = summary;
    const kept = [...values.keys()]
      .sort((a, b) => shares[b] - shares[a])
      .slice(0, MOST_PICKS)
      .sort((a, b) => a - b);
    const own = { values: kept.map((at) => values[at]), shares: Float64Array.from(kept, (at) => shares[at]) };
    return [{ shape: 'picks', columns: [name], separator, ...own }];
  },

  suits: ({ columns }, summaryOf) => summaryOf(columns[0])?.kind === 'category',
  phrase: ({ columns }) => `the picks of ${quoted(columns[0])}`,

  write({ columns, separator, values }, { first }, { workspace, column, rows }, { numbers, numberCount }) {
    const { codes, levels } = column<'category'>(columns[0]);
    const places = valuePlaces(workspace, values);
    const featuresOf: number[][] = [];
    for (let at = 0; at < rows.length; at++) {
      const code = codes[rows[at]];
      featuresOf[code + 1] ??= (code < 0 ? [null] : splitPicks(levels[code], separator)).flatMap(
        (pick) => places.get(pick) ?? [],
      );
      for (const feature of featuresOf[code + 1]) numbers[numberPlace(numberCount, at, first + feature)] = 1;
    }
  },
};

export const picks = { schema, ...shape };
