/** Made-up columns, populations and held-out answers for the tests of this folder. */
import type { HeldOut } from '@shared/project/schemas/held-out';
import type { InputColumn } from '@shared/table/column';
import { times } from '../../fixtures/lists';

export const numbers = (name: string, values: number[]): InputColumn => ({
  kind: 'number',
  name,
  values: Float64Array.from(values),
});

export function coded(kind: 'category' | 'text', name: string, cells: string[]): InputColumn {
  const levels = [...new Set(cells)].filter((cell) => cell !== '');
  return { kind, name, levels, codes: Int32Array.from(cells, (cell) => levels.indexOf(cell)) };
}

export const trainingOf = (labels: number[], columns: InputColumn[] = [], weights?: number[]) => ({
  columns,
  classes: times(Math.max(...labels) + 1, (at) => `c${at}`),
  rows: Int32Array.from(labels.keys()),
  labels: Int32Array.from(labels),
  weights: weights ? Float64Array.from(weights) : null,
});

/** One list of predictions for each candidate. */
export function heldOutOf(labels: number[], predictions: number[][], more: Partial<HeldOut> = {}): HeldOut {
  return {
    rows: Int32Array.from(labels.keys()),
    labels: Int32Array.from(labels),
    weights: new Float64Array(labels.length).fill(1),
    counted: false,
    groups: null,
    fair: null,
    answers: predictions.map((predicted) => ({
      predicted: Int32Array.from(predicted),
      confidence: new Float32Array(labels.length).fill(0.75),
      labelProbability: Float32Array.from(predicted, (answer, at) => (answer === labels[at] ? 0.75 : 0.25)),
    })),
    ...more,
  };
}
