/** Tiny public tables, and made-up ones of shapes that strain one part or another of the solver. */
import type { Training } from '@shared/model/training';
import { madeUpTraining, type Shape } from '../frame/made-up';
import { publicTraining } from '../frame/tables';
import { joined } from './joined';
import { type Race, runRaces } from './race';

function withRareClass(training: Training): Training {
  const labels = training.labels.slice().fill(training.classes.length, 0, 3);
  return { ...training, labels, classes: [...training.classes, 'rare'] };
}

const shapes: [string, Shape][] = [
  ['2 categories', { rows: 200_000, classes: 2 }],
  ['200 categories', { rows: 20_000, classes: 200 }],
  ['2,000 columns', { rows: 5000, numbers: 2000, categories: [], classes: 3 }],
  ['300 columns', { rows: 20_000, numbers: 300, categories: [], classes: 5 }],
  ['300 columns, 2 categories', { rows: 20_000, numbers: 300, categories: [], classes: 2 }],
  ['100 unrelated columns', { rows: 20_000, numbers: 100, categories: [], classes: 10, ownShare: 1 }],
  [
    '200 unrelated columns, 2 categories',
    { rows: 20_000, numbers: 200, categories: [], classes: 2, ownShare: 1 },
  ],
  ['300 unrelated columns', { rows: 10_000, numbers: 300, categories: [], classes: 5, ownShare: 1 }],
  ['500 unrelated columns', { rows: 5000, numbers: 500, categories: [], classes: 3, ownShare: 1 }],
  ['100 rows of 2,000 columns', { rows: 100, numbers: 2000, categories: [], classes: 3 }],
  ['500 rows of 5,000 columns', { rows: 500, numbers: 5000, categories: [], classes: 3 }],
  ['1,000 rows of 100 columns', { rows: 1000, numbers: 100, categories: [], classes: 10 }],
  ['A survey of 150 questions', { rows: 5000, numbers: 0, categories: Array(150).fill(5), classes: 4 }],
  ['A column with 10,000 values', { rows: 50_000, categories: [4, 12, 10_000] }],
  ['Nearly collinear columns', { rows: 50_000, ownShare: 1e-6 }],
];

const targets = { multinomial: 2, oneVsRest: 2 };
const races: Race[] = [
  ...(['candy', 'hsbdemo', 'penguins', 'anes96', 'xsid_de'] as const).map((name) => ({
    name: `Small: ${name}`,
    load: () => publicTraining(name),
    targets,
  })),
  ...shapes.map(([name, shape]) => ({
    name,
    load: () => madeUpTraining(shape),
    targets: shape.classes === 2 ? { multinomial: 2 } : targets,
  })),
  { name: 'A category of 3 rows', load: () => withRareClass(madeUpTraining({ rows: 50_000 })), targets },
  {
    name: 'Long texts',
    load: async () => joined(await publicTraining('banking77_train'), 1000, 30),
    targets,
    withoutPieces: true,
  },
];

export const run = (only: string[]): Promise<void> => runRaces(races, only);
