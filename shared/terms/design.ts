/** How columns become features, as learned from training rows. Plain data, stored with the model. */
import * as z from 'zod';
import type { MatrixShape } from '../kernel/design-matrix';
import { axisSchema, axisSuits } from './axis';
import { isOfText, type Learning, type Place, storages } from './shape';
import { shapeOf, shapes, type Term, termSchema } from './shapes';
import { columnSummarySchema, summarise } from './summary';

const storageRank = (term: Term) => storages.indexOf(shapeOf(term).storage);

export const designSchema = z
  .object({
    /** Every column that was offered, whether or not a term reads it. */
    columns: z.array(columnSummarySchema),
    /** Those that its curves and combinations share. */
    axes: z.array(axisSchema),
    /** Their features follow the intercept in this order. */
    terms: z.array(termSchema),
  })
  .refine(({ columns, axes, terms }) => {
    const named = new Map(columns.map((summary) => [summary.name, summary]));
    return (
      axes.every((axis) => axisSuits(axis, named.get(axis.column))) &&
      terms.every(
        (term, at) =>
          shapeOf(term).suits(term, (name) => named.get(name), axes) &&
          (at === 0 || storageRank(terms[at - 1]) <= storageRank(term)),
      )
    );
  });

export type Design = z.infer<typeof designSchema>;

/** The columns that some term reads. */
export const columnsRead = ({ terms }: Design): Set<string> =>
  new Set(terms.flatMap(({ columns }) => columns));

export interface Placed<Own extends Term = Term> extends Place {
  term: Own;
}

export interface Layout extends Omit<MatrixShape, 'rows'> {
  placed: Placed[];
}

export function layoutOf({ terms }: Pick<Design, 'terms'>): Layout {
  const layout: Layout = { placed: [], numberCount: 1, codeCount: 0, firstTextFeature: 1, featureCount: 1 };
  for (const term of terms) {
    const shape = shapeOf(term);
    const size = shape.size(term);
    layout.placed.push({ term, first: layout.featureCount, size, slot: layout.codeCount });
    layout.featureCount += size;
    if (shape.storage === 'dense') layout.numberCount += size;
    if (shape.storage === 'codes') layout.codeCount += shape.slots(term);
    if (!isOfText(shape)) layout.firstTextFeature += size;
  }
  return layout;
}

/** As the kernel wants them. Codes with few features come first, since the solver factors as many as it can afford. */
export function inKernelOrder(terms: Term[]): Term[] {
  const codedSize = (term: Term) => (shapeOf(term).storage === 'codes' ? shapeOf(term).size(term) : 0);
  return [...terms].sort((a, b) => storageRank(a) - storageRank(b) || codedSize(a) - codedSize(b));
}

/** The terms that the columns have before any label is seen. */
export function learnDesign(learning: Learning): Design {
  const columns = summarise(learning);
  const offered = shapes.filter(({ mainEffect }) => mainEffect || !learning.mainEffectsOnly);
  const terms = learning.columns.flatMap((column, at) =>
    offered.flatMap((shape) => shape.learn?.(column, columns[at], learning) ?? []),
  );
  return { columns, axes: [], terms: inKernelOrder(terms) };
}

/** For the intercept and each feature before the sparse ones: its mean square, which for a 0/1 feature is its mean. */
export function meanSquares(design: Design): Float64Array {
  const { placed, firstTextFeature } = layoutOf(design);
  const squares = new Float64Array(firstTextFeature).fill(1);
  for (const { term, first, size } of placed) {
    const means = shapeOf(term).means?.(term);
    for (let at = 0; means && at < size; at++) if (means[at] > 0) squares[first + at] = means[at];
  }
  return squares;
}
