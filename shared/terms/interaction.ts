/** For Study: the products of two columns. A number is its value, and a category column is 0 or 1 for each listed value. */
import * as z from 'zod';
import { numberPlace } from '../kernel/design-matrix';
import { quoted } from '../words/format';
import type { DenseShape, Scaling, Writing } from './shape';
import { isNumeric } from './summary';

const sideSchema = z.union([
  /** All but the baseline. */
  z.object({ values: z.array(z.string()) }),
  /** The number counts (value − origin) / unit. Its `centre` and `spread` are in those units. */
  z.object({ origin: z.number(), unit: z.number(), centre: z.number(), spread: z.number() }),
]);

const schema = z.object({
  shape: z.literal('interaction'),
  columns: z.tuple([z.string(), z.string()]),
  sides: z.tuple([sideSchema, sideSchema]),
});

export type Interaction = z.infer<typeof schema>;
export type Side = z.infer<typeof sideSchema>;

const sizeOf = (side: Side) => ('values' in side ? side.values.length : 1);

/** The columns are not centred, so that the estimates are those of SPSS and R. Only the product is. */
function scalingOf({ sides }: Interaction): Scaling {
  const [a, b] = sides.map((side) => ('values' in side ? { centre: 0, spread: 1 } : side));
  const spread = Math.hypot(a.centre * b.spread, b.centre * a.spread, a.spread * b.spread);
  return { centre: a.centre * b.centre, spread };
}

/** For each row: which of the side's parts it has (-1 for none), and how much of it. */
function partsOf(side: Side, name: string, { column, rows }: Writing) {
  const amounts = new Float64Array(rows.length).fill(1);
  if ('values' in side) {
    const { codes, levels } = column<'category'>(name);
    const places = new Map(side.values.map((value, place) => [value, place]));
    const partOf = levels.map((level) => places.get(level) ?? -1);
    return { parts: rows.map((row) => partOf[codes[row]] ?? -1), amounts };
  }
  const { values } = column<'number' | 'date'>(name);
  for (let at = 0; at < rows.length; at++) amounts[at] = (values[rows[at]] - side.origin) / side.unit;
  return { parts: new Int32Array(rows.length), amounts };
}

const shape: DenseShape<Interaction> = {
  storage: 'dense',

  suits: ({ columns, sides }, summaryOf) =>
    sides.every((side, at) =>
      'values' in side ? summaryOf(columns[at])?.kind === 'category' : isNumeric(summaryOf(columns[at])),
    ),
  size: ({ sides }) => sizeOf(sides[0]) * sizeOf(sides[1]),
  phrase: ({ columns }) => `the interaction of ${quoted(columns[0])} and ${quoted(columns[1])}`,
  scaling: scalingOf,

  /** The first column's values change fastest. */
  featureName({ sides }, feature) {
    const parts = [feature % sizeOf(sides[0]), Math.floor(feature / sizeOf(sides[0]))];
    const values = sides.flatMap((side, at) => ('values' in side ? side.values[parts[at]] : []));
    return values.length > 0 ? values.join(':') : null;
  },

  write(term, { first }, writing, { numbers, numberCount }) {
    const [a, b] = term.sides.map((side, at) => partsOf(side, term.columns[at], writing));
    const { centre, spread } = scalingOf(term);
    const stride = sizeOf(term.sides[0]);
    for (let at = 0; at < writing.rows.length; at++) {
      if (a.parts[at] < 0 || b.parts[at] < 0) continue;
      const feature = first + a.parts[at] + stride * b.parts[at];
      numbers[numberPlace(numberCount, at, feature)] = (a.amounts[at] * b.amounts[at] - centre) / spread;
    }
  },
};

export const interaction = { schema, ...shape };
