import { madeUpTraining } from '../frame/made-up';
import { publicTraining } from '../frame/tables';
import { type Race, runRaces } from './race';

const both = { multinomial: 2, oneVsRest: 2 };

const races: Race[] = [
  { name: 'letter_recognition', load: () => publicTraining('letter_recognition'), targets: both },
  { name: 'dry_bean', load: () => publicTraining('dry_bean'), targets: both },
  { name: 'adult', load: () => publicTraining('adult_train'), targets: { multinomial: 2 } },
  // The product's penalty for text, and scikit-learn's default, which is far easier to fit and less accurate.
  ...[0.01, 1].map((penalty) => ({
    name: `BANKING77, words and pairs, penalty ${penalty}`,
    load: () => publicTraining('banking77_train'),
    targets: both,
    withoutPieces: true,
    penalty,
  })),
  {
    name: 'Made-up, 100,000 rows',
    load: () => madeUpTraining({ rows: 100_000 }),
    targets: { multinomial: 10, oneVsRest: 5 },
  },
  {
    name: 'Made-up, 1,000,000 rows',
    load: () => madeUpTraining({ rows: 1_000_000 }),
    targets: { multinomial: 20 },
  },
];

export const run = (only: string[]): Promise<void> => runRaces(races, only);
