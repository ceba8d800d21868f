/** A model's `encoding`, a list for each kind of feature, becomes its `design`. The features keep their order. */
import type { Design } from '../../../terms/design';
import type { Term, TermOf } from '../../../terms/shapes';
import type { CategorySummary, ColumnSummary, NumberSummary } from '../../../terms/summary';
import type { Migration } from './migration';

interface FeatureLists {
  columns: Pick<ColumnSummary, 'name' | 'kind'>[];
  numbers: ({ column: string } & Omit<NumberSummary, 'name' | 'kind'>)[];
  categories: ({ column: string; aspect: 'value' | 'month' | 'weekday' } & Omit<
    CategorySummary,
    'name' | 'kind'
  >)[];
  texts: ({ column: string } & Omit<TermOf<'words'>, 'shape' | 'columns'>)[];
}

function designOf({ columns, numbers, categories, texts }: FeatureLists): Design {
  const learned = new Map([...categories, ...numbers].map(({ column, ...facts }) => [column, facts]));
  return {
    columns: columns.map((column) => ({ ...column, ...learned.get(column.name) }) as ColumnSummary),
    axes: [],
    terms: [
      ...numbers.map(({ column, mean, spread, median, blankShare }): Term => {
        return {
          shape: 'straight',
          columns: [column],
          centre: mean,
          spread,
          fill: median,
          blankShare,
          limits: null,
        };
      }),
      ...categories.map(({ column, aspect, ...values }): Term =>
        aspect === 'value'
          ? { shape: 'categories', columns: [column], ...values }
          : { shape: 'date-part', columns: [column], period: aspect, ...values },
      ),
      ...texts.map(({ column, ...words }): Term => ({ shape: 'words', columns: [column], ...words })),
    ],
  };
}

type Fits = Map<number, { detail: { models: { encoding: FeatureLists; design?: Design }[] } | null }>;

export const encodingsToDesigns: Migration = ({ fits }) => {
  for (const { detail } of (fits as Fits | undefined)?.values() ?? [])
    for (const model of detail?.models ?? []) model.design = designOf(model.encoding);
};
