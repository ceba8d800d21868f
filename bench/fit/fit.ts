import { madeUpTraining } from '../frame/made-up';
import { publicTraining } from '../frame/tables';
import { type Race, runRaces } from './race';

const both = { multinomial: 2, oneVsRest: 2 };

const races: Race[] = [
  { name: 'letter_recognition', load: () => publicTraining('letter_recognition'), targets: both },
  { name: 'dry_bean', load: () => publicTraining('dry_bean'), targets: both },
  { name: 'adult', load: () => publicTraining('adult_train'), targets: { multinomial: 2 } },
  {
    name: 'BANKING77, words and pairs',
    load: () => publicTraining('banking77_train'),
    targets: both,
    withoutPieces: true,
  },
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
