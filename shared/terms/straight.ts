/** A number, or a date's trend, as a straight line. Its features: the standardised value, then "was blank" if any was. */
import * as z from 'zod';
import { BLOCK, numberPlace } from '../kernel/design-matrix';
import { quoted } from '../words/format';
import { type DenseShape, oneColumn, type Scaling } from './shape';
import { isNumeric } from './summary';

const schema = z.object({
  shape: z.literal('straight'),
  columns: oneColumn,
  centre: z.number(),
  /** It is 0 for a constant, whose feature is then always 0. */
  spread: z.number().nonnegative(),
  /** The value that a blank takes. */
  fill: z.number(),
  /** The share of the training rows that were blank. */
  blankShare: z.number().min(0).max(1),
  /** The line is flat outside these two values. */
  limits: z.tuple([z.number(), z.number()]).nullable(),
});

export type Straight = z.infer<typeof schema>;

/** Keeps the scores of an absurd value finite. */
const FURTHEST = 1e100;
/** A column whose spread has changed by more than this is another column. */
const MOST_RESCALING = 10;

const SAMPLED_ROWS = 200;
const FEWEST_GAPS = 7;

const middle = (values: Float64Array) => values.sort()[values.length >> 1];

/** The median and the typical distance from it, from a sample of rows without blanks. One wild value moves neither. */
function robustScaling(cells: Float64Array, rows: Int32Array): Scaling {
  function everyNth(stride: number): Float64Array {
    const values = new Float64Array(Math.ceil(rows.length / stride));
    for (let at = 0; at < values.length; at++) values[at] = cells[rows[at * stride]];
    return values;
  }
  const sample = everyNth(Math.ceil(rows.length / SAMPLED_ROWS));
  const centre = middle(sample);
  /** Overwrites the values. */
  function gapsIn(values: Float64Array): Float64Array {
    let count = 0;
    for (let at = 0; at < values.length; at++)
      if (values[at] !== centre) values[count++] = Math.abs(values[at] - centre);
    return values.subarray(0, count);
  }
  const gaps = gapsIn(sample);
  // In a column that is nearly constant, the sample holds too few of the other values, or none.
  return { centre, spread: middle(gaps.length >= FEWEST_GAPS ? gaps : gapsIn(everyNth(1))) };
}

const shape: DenseShape<Straight> = {
  storage: 'dense',
  mainEffect: true,

  learn(column, summary, { rows, forStudy }) {
    if (!isNumeric(summary) || !('values' in column)) return [];
    const { name, mean, median: fill, blankShare } = summary;
    if (forStudy && summary.spread === 0) return [];
    const { centre, spread } = forStudy
      ? robustScaling(column.values, rows)
      : { centre: mean, spread: summary.spread };
    return [{ shape: 'straight', columns: [name], centre, spread, fill, blankShare, limits: null }];
  },

  suits: ({ columns }, summaryOf) => isNumeric(summaryOf(columns[0])),
  size: ({ blankShare }) => (blankShare > 0 ? 2 : 1),
  phrase: ({ columns }) => `a straight line in ${quoted(columns[0])}`,
  featureName: (_, feature) => (feature === 0 ? null : 'blank'),
  means: ({ blankShare }) => (blankShare > 0 ? [0, blankShare] : [0]),
  scaling: ({ centre, spread }, feature) => (feature === 0 ? { centre, spread } : { centre: 0, spread: 1 }),

  write({ columns, centre, spread, fill, blankShare, limits }, { first }, { column, rows }, matrix) {
    const { numbers, numberCount } = matrix;
    const scale = spread > 1e-307 ? 2 / spread : 0;
    // Halves, because the gap between two doubles may itself be too large for one.
    const low = limits ? (0.5 * limits[0] - 0.5 * centre) * scale : -FURTHEST;
    const high = limits ? (0.5 * limits[1] - 0.5 * centre) * scale : FURTHEST;
    const cells = column<'number' | 'date'>(columns[0]).values;
    for (let block = 0; block < rows.length; block += BLOCK) {
      const end = Math.min(block + BLOCK, rows.length);
      for (let at = block, place = numberPlace(numberCount, block, first); at < end; at++, place++) {
        let value = cells[rows[at]];
        if (Number.isNaN(value)) {
          value = fill;
          if (blankShare > 0) numbers[place + BLOCK] = 1;
        }
        const feature = (0.5 * value - 0.5 * centre) * scale;
        numbers[place] = feature < low ? low : feature > high ? high : feature;
      }
    }
  },

  carry(old, term, carry) {
    const factor = term.spread / old.spread;
    const shift = (term.centre - old.centre) / old.spread;
    if (!(factor <= MOST_RESCALING && Math.abs(shift) <= MOST_RESCALING)) return;
    carry(0, 0, factor);
    carry(0, null, shift);
    if (term.blankShare > 0 && old.blankShare > 0) carry(1, 1, 1);
  },
};

export const straight = { schema, ...shape };
