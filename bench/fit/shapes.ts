/** Made-up tables of shapes that strain one part or another of the solver. */
import type { Training } from '@shared/model/training';
import { madeUpTraining, type Shape } from '../frame/made-up';
import { type Race, runRaces } from './race';

function withRareClass(training: Training): Training {
  const labels = training.labels.slice().fill(training.classes.length, 0, 3);
  return { ...training, labels, classes: [...training.classes, 'rare'] };
}

const shapes: [string, Shape][] = [
  ['2 categories', { rows: 200_000, classes: 2 }],
  ['200 categories', { rows: 20_000, classes: 200 }],
  ['2,000 columns', { rows: 5000, numbers: 2000, categories: [], classes: 3 }],
  ['A column with 10,000 values', { rows: 50_000, categories: [4, 12, 10_000] }],
  ['Nearly collinear columns', { rows: 50_000, ownShare: 1e-6 }],
];

const targets = { multinomial: 2, oneVsRest: 2 };
const races: Race[] = [
  ...shapes.map(([name, shape]) => ({
    name,
    load: () => madeUpTraining(shape),
    targets: shape.classes === 2 ? { multinomial: 2 } : targets,
  })),
  { name: 'A category of 3 rows', load: () => withRareClass(madeUpTraining({ rows: 50_000 })), targets },
];

export const run = (only: string[]): Promise<void> => runRaces(races, only);
