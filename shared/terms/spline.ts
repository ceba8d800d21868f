/**
 * For Study: what a natural cubic spline adds to a column's straight line. With knots t₁ … tₖ, feature j is
 * (x − tⱼ)₊³ − (x − tₖ₋₁)₊³ (tₖ − tⱼ) / (tₖ − tₖ₋₁) up to tₖ and straight beyond it: Harrell's restricted cubic basis.
 */
import * as z from 'zod';
import { numberPlace } from '../kernel/design-matrix';
import { quoted } from '../words/format';
import { distinctValues, quantile, type Sorted } from './quantiles';
import { type DenseShape, oneColumn } from './shape';
import { isNumeric } from './summary';

const schema = z.object({
  shape: z.literal('spline'),
  columns: oneColumn,
  /** Rising. */
  knots: z.array(z.number()).min(3),
});

export type Spline = z.infer<typeof schema>;

const KNOT_QUANTILES = [0.05, 0.35, 0.65, 0.95];
const FEWEST_KNOTS = 3;

/** Where ties leave too few knots, each different value counts once. Null for a column of two values, which cannot bend. */
export function splineOf(column: string, all: Sorted): Spline | null {
  const knotsIn = (values: Sorted) => [...new Set(KNOT_QUANTILES.map((share) => quantile(values, share)))];
  let knots = knotsIn(all);
  const lowest = distinctValues(all, KNOT_QUANTILES.length + 1);
  if (lowest.length <= KNOT_QUANTILES.length) knots = [...lowest];
  else if (knots.length < FEWEST_KNOTS) {
    const distinct = distinctValues(all);
    knots = knotsIn({ values: distinct, reached: distinct.map((_, at) => at + 1) });
  }
  return knots.length < FEWEST_KNOTS ? null : { shape: 'spline', columns: [column], knots };
}

const spanOf = ({ knots }: Spline) => knots[knots.length - 1] - knots[0];
const cubeAbove0 = (value: number) => (value > 0 ? value * value * value : 0);

const shape: DenseShape<Spline> = {
  storage: 'dense',

  suits: ({ columns }, summaryOf) => isNumeric(summaryOf(columns[0])),
  size: ({ knots }) => knots.length - 2,
  phrase: ({ columns }) => `the curve in ${quoted(columns[0])}`,
  featureName: (_, feature) => `part ${feature + 1}`,
  scaling: (term) => ({ centre: 0, spread: spanOf(term) }),

  write(term, { first, size }, { column, rows }, { numbers, numberCount }) {
    const cells = column<'number' | 'date'>(term.columns[0]).values;
    // The knots run from 0 to 1 on this scale.
    const [origin, span] = [term.knots[0], spanOf(term)];
    const knots = term.knots.map((knot) => (knot - origin) / span);
    const lastInner = knots[size];
    for (let feature = 0; feature < size; feature++) {
      const knot = knots[feature];
      const factor = (1 - knot) / (1 - lastInner);
      const lastSlope = 3 * (1 - knot) * (lastInner - knot);
      for (let at = 0; at < rows.length; at++) {
        const value = (cells[rows[at]] - origin) / span;
        const inside = Math.min(value, 1);
        numbers[numberPlace(numberCount, at, first + feature)] =
          cubeAbove0(inside - knot) - factor * cubeAbove0(inside - lastInner) + lastSlope * (value - inside);
      }
    }
  },
};

export const spline = { schema, ...shape };
