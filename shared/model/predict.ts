/** A model's answers for rows of any table with its columns. Results are rows × classes, row-major. */
import { upTo } from '../arrays/positions';
import { designMatrix } from '../terms/matrix';
import { layoutOf } from '../terms/design';
import { Pass, widthOf } from '../kernel/pass';
import type { Workspace } from '../kernel/workspace';
import { type Column, valuesOrCodes } from '../table/column';
import { classScores, type Model, scoreCountOf } from './model';
import { sigmoid } from './probability';

/** Rows are encoded a batch at a time, of about this many doubles. */
const BATCH_VALUES = 2_000_000;

type Prediction = (
  workspace: Workspace,
  model: Model,
  columns: readonly Column[],
  rows?: Int32Array,
) => Float64Array;

function allRows([column]: readonly Column[]): Int32Array {
  return upTo(column ? valuesOrCodes(column).length : 0);
}

/** One more line than there are features: its zeros serve the values that training never saw. */
function loadWeights(workspace: Workspace, { weights, learned }: Model): Float64Array {
  const scoreCount = scoreCountOf(learned);
  const width = widthOf(scoreCount);
  const features = weights.length / scoreCount;
  const loaded = workspace.floats((features + 1) * width);
  if (width === scoreCount) loaded.set(weights);
  else
    for (let feature = 0; feature < features; feature++)
      loaded.set(weights.subarray(feature * scoreCount, (feature + 1) * scoreCount), feature * width);
  return loaded;
}

/** Each class's score, or with three learned classes or more its probability. */
function answer(
  purpose: 'scores' | 'probabilities',
  ...[workspace, model, columns, chosen]: Parameters<Prediction>
) {
  const rows = chosen ?? allRows(columns);
  const classCount = model.classes.length;
  const scoreCount = scoreCountOf(model.learned);
  const sources = classScores(model);
  const results = new Float64Array(rows.length * classCount);
  if (purpose === 'scores' && model.learned.length < classCount) results.fill(-Infinity);
  const { numberCount, codeCount, placed, firstTextFeature } = layoutOf(model.design);
  const texts = placed.filter(({ first }) => first >= firstTextFeature);
  const batch = Math.ceil(BATCH_VALUES / (numberCount + codeCount + 100 * texts.length + scoreCount));
  const scores = Int32Array.from(model.learned, (index) => sources[index]?.score ?? 0);
  const factors = Float64Array.from(model.learned, (index) => sources[index]?.factor ?? 0);
  const learned = Int32Array.from(model.learned);

  workspace.scoped(() => {
    const weights = loadWeights(workspace, model);
    for (let first = 0; first < rows.length; first += batch) {
      workspace.scoped(() => {
        const matrix = designMatrix(workspace, model.design, columns, rows.subarray(first, first + batch));
        const pass = new Pass(
          workspace,
          matrix,
          { scoreCount, softmax: model.method === 'multinomial' },
          'predicting',
        );
        pass.predict(purpose, weights);
        const { answers, width } = pass;
        for (let row = 0; row < matrix.rows; row++)
          for (let at = 0; at < learned.length; at++)
            results[(first + row) * classCount + learned[at]] =
              factors[at] * answers[row * width + scores[at]];
      });
    }
  });
  return results;
}

/** See `classScores`. A class without training rows scores −Infinity. */
export const predictScores: Prediction = (...request) => answer('scores', ...request);

/** For one-vs-rest these are the raw answers over their sum, unless a row can have several classes. */
export const predictProbabilities: Prediction = (workspace, model, columns, rows) => {
  const { learned, classes } = model;
  if (learned.length > 2 && !model.several) return answer('probabilities', workspace, model, columns, rows);
  const scores = predictScores(workspace, { ...model, method: 'oneVsRest' }, columns, rows);
  if (learned.length === 1) return scores.map((_, at) => Number(at % classes.length === learned[0]));
  for (let at = 0; at < scores.length; at++) scores[at] = sigmoid(scores[at]);
  return scores;
};

/** Rows × the model's own scores, of which two classes share one. */
export const ownScores: Prediction = (workspace, model, columns, rows) => {
  const { learned, classes } = model;
  const scores = predictScores(workspace, { ...model, method: 'oneVsRest' }, columns, rows);
  const own = learned.length > 2 ? learned : learned.slice(1);
  return new Float64Array((scores.length / classes.length) * own.length).map(
    (_, at) => scores[Math.floor(at / own.length) * classes.length + own[at % own.length]],
  );
};
