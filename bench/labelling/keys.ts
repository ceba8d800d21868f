import { dataFile } from '../frame/files';
import { runJourney } from '../frame/journey';

export const run = ([host = 'electron']: string[]): void =>
  runJourney('keys', host, { BENCH_MESSAGES: dataFile('banking77_train.csv') });
