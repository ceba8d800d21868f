/** How a number or date bends away from its straight line: a 0/1 feature for each bin of an axis. */
import * as z from 'zod';
import { quoted } from '../words/format';
import { binCountOf, isOrdered } from './axis';
import { type CodesShape, oneColumn } from './shape';

const schema = z.object({
  shape: z.literal('curve'),
  columns: oneColumn,
  /** Among the design's axes. */
  axis: z.int().nonnegative(),
  binCount: z.int().positive(),
});

const shape: CodesShape<z.infer<typeof schema>> = {
  storage: 'codes',

  suits({ columns, axis, binCount }, _, axes) {
    const own = axes.at(axis);
    return own?.column === columns[0] && isOrdered(own) && binCountOf(own) === binCount;
  },

  size: ({ binCount }) => binCount,
  slots: () => 1,
  phrase: ({ columns }) => `a curve in ${quoted(columns[0])}`,
  featureName: (_, feature) => (feature === 0 ? 'blank' : `bin ${feature}`),

  write({ axis }, { first, slot }, writing, { codes, codeCount }) {
    const bins = writing.bins(axis);
    for (let at = 0; at < writing.rows.length; at++) codes[at * codeCount + slot] = first + bins[at];
  },
};

export const curve = { schema, ...shape };
