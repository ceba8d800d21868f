/** What a model's scores are made of. Scores are those of `predictScores`, but 0 for a class without training rows. */
import { designMatrix } from '../terms/matrix';
import { layoutOf } from '../terms/design';
import { shapeOf } from '../terms/shapes';
import { expandRow } from '../kernel/design-matrix';
import type { Workspace } from '../kernel/workspace';
import type { Column } from '../table/column';
import { classScores, type Model, scoreCountOf } from './model';

/** Gives a function that adds `value` times a feature's weight to each class's score. */
export function scorer(model: Model) {
  const sources = classScores(model);
  const scoreCount = scoreCountOf(model.learned);
  return (scores: Float64Array, feature: number, value: number) =>
    sources.forEach((source, index) => {
      if (source) scores[index] += value * source.factor * model.weights[feature * scoreCount + source.score];
    });
}

interface Contributions {
  intercept: Float64Array;
  /** In the order of the model's terms. With the intercept they add up to the row's scores. */
  terms: Float64Array[];
}

export function contributionsOf(
  workspace: Workspace,
  model: Model,
  columns: readonly Column[],
  row: number,
): Contributions {
  const { design, classes } = model;
  const values = workspace.scoped(() =>
    expandRow(designMatrix(workspace, design, columns, Int32Array.of(row)), 0),
  );
  const { placed, featureCount } = layoutOf(design);
  const owners = new Int32Array(featureCount).fill(-1);
  placed.forEach(({ first, size }, term) => owners.fill(term, first, first + size));
  const intercept = new Float64Array(classes.length);
  const terms = placed.map(() => new Float64Array(classes.length));
  const add = scorer(model);
  for (const [feature, value] of values) add(terms[owners[feature]] ?? intercept, feature, value);
  return { intercept, terms };
}

/** What each term adds for the average training row. */
export function averageContributions(model: Model): Float64Array[] {
  const add = scorer(model);
  return layoutOf(model.design).placed.map(({ term, first }) => {
    const scores = new Float64Array(model.classes.length);
    const means = shapeOf(term).means?.(term) ?? [];
    for (let at = 0; at < means.length; at++) add(scores, first + at, means[at]);
    return scores;
  });
}
