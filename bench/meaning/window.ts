import { writeFileSync } from 'node:fs';
import { cachedFile } from '../frame/files';
import { runJourney } from '../frame/journey';
import { csvOf, madeUpTexts } from './sheets';

/** `npm run bench -- meaning-window 10` reads a tenth as many. */
export function run([part = '1']: string[]): void {
  for (const [rows, messagesEach] of [
    [100_000, 1],
    [10_000, 25],
  ]) {
    const count = Math.round(rows / Number(part));
    const write = (path: string) => writeFileSync(path, csvOf(madeUpTexts(count, messagesEach)));
    runJourney('meaning', 'electron', {
      BENCH_SHEET: cachedFile(`texts-${count}-${messagesEach}.csv`, write),
    });
  }
}
