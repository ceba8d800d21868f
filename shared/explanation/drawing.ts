/** What curves and combinations are drawn from: the model, and the sheet's labelled rows as they are now. */
import { thresholdFor } from '../compare/result';
import { spreadPositions } from '../effects/learned-rows';
import { columnsAsFitted } from '../fits/as-fitted';
import type { ModelInUse } from '../fits/in-use';
import { currentCategories, renamedValues } from '../fits/recoding';
import type { Model } from '../model/model';
import { reweighted, type Training, type WeightedTraining } from '../model/training';
import type { Table } from '../project/table';
import { knownRows, labelsAmong } from '../sample/several';
import { sum } from '../sum';
import type { Overview } from './overview';
import { inputsAmong, sampleFor } from './subject';

export interface Drawing {
  model: Model;
  overview: Overview;
  /** The current categories, and the columns as the model learned them. */
  training: Training;
  /** Whether a row's weight is the number of times that it stands. */
  counted: boolean;
  /** For each of the model's classes, its place among the current categories. */
  ofClass: number[];
  /** Of two categories, the one that people look for. */
  sought: number | null;
  /** By column: the values that the model learned and that go by another name now, each with that name. */
  renamed: Map<string, Map<string, string>>;
}

export function drawingOf(table: Table, inUse: ModelInUse, overview: Overview): Drawing {
  const { fit, model, rule } = inUse;
  const { training, weighting } = sampleFor(table, fit);
  const { names, ofClass } = currentCategories(table, inUse);
  // A row of a category that the model does not know has no curve to stand beside.
  const [target, several] = [table.categories(fit.target), model.several !== undefined];
  const isKnown = knownRows(target, names, several);
  const known = training.rows.map((_, at) => at).filter((at) => isKnown(training.rows[at]));
  const rows = known.map((at) => training.rows[at]);
  const columns = inputsAmong(columnsAsFitted(table, inUse));
  const threshold = thresholdFor(fit, rule);
  const categoryColumns = columns.filter(({ kind }) => kind === 'category');
  return {
    model,
    overview,
    ofClass,
    training: {
      columns,
      classes: names,
      rows,
      ...labelsAmong(target, rows, names, several),
      weights: Float64Array.from(known, (at) => training.weights?.[at] ?? 1),
    },
    counted: weighting === 'counts',
    sought: threshold && ofClass[threshold.category],
    renamed: new Map(categoryColumns.map(({ name }) => [name, new Map(renamedValues(table, inUse, name))])),
  };
}

/** At most `size` rows, each weighted by how many observations it is worth. Survey weights are worth Kish's number. */
export function labelledRows({ training, counted }: Drawing, size: number): WeightedTraining {
  const all = reweighted(training, null);
  const positions = spreadPositions(all.rows.length, size);
  const weights = Float64Array.from(positions, (at) => all.weights[at]);
  const worth = counted ? 1 : sum(weights) / sum(weights.map((weight) => weight ** 2));
  return {
    ...all,
    rows: positions.map((at) => all.rows[at]),
    labels: positions.map((at) => all.labels[at]),
    weights: weights.map((weight) => weight * worth),
  };
}
