import { runJourney } from '../frame/journey';
import { MADE_UP_TARGET, madeUpCsv } from '../frame/made-up';

/** `npm run bench -- window 100000` takes another number of rows. */
export const run = ([rows = '1000000']: string[]): void =>
  runJourney('window', 'electron', { BENCH_SHEET: madeUpCsv(Number(rows)), BENCH_TARGET: MADE_UP_TARGET });
