import type { Workspace } from '@shared/kernel/workspace';
import type { Model } from '@shared/model/model';
import { predictProbabilities } from '@shared/model/predict';
import type { Training } from '@shared/model/training';

export const pickedRows = (training: Training, positions: Int32Array): Training => ({
  ...training,
  rows: positions.map((at) => training.rows[at]),
  labels: positions.map((at) => training.labels[at]),
});

/** The log loss leaves out rows of a class that the model never saw. */
export function score(workspace: Workspace, model: Model, { columns, classes, rows, labels }: Training) {
  const probabilities = predictProbabilities(workspace, model, columns, rows);
  const size = model.classes.length;
  const places = classes.map((name) => model.classes.indexOf(name));
  let [right, known, loss] = [0, 0, 0];
  labels.forEach((label, at) => {
    const line = probabilities.subarray(at * size, (at + 1) * size);
    if (!model.learned.includes(places[label])) return;
    known++;
    right += Number(line[places[label]] === Math.max(...line));
    loss -= Math.log(Math.max(line[places[label]], 1e-15));
  });
  return { accuracy: right / rows.length, logLoss: loss / known };
}
