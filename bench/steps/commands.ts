/** Each command as a whole process, with default settings, and how its time grows with the rows. */
import { join } from 'node:path';
import { count } from '@shared/words/format';
import { pigeonhole } from '../frame/command';
import { inFreshFolder } from '../frame/engine';
import { MADE_UP_TARGET, madeUpCsv } from '../frame/made-up';
import { duration, printTable } from '../frame/report';
import { fastest } from '../frame/timing';

const SIZES = [1000, 100_000, 1_000_000];

function commandsFor(rows: number, folder: string): Record<string, string[]> {
  const [sheet, project] = [madeUpCsv(rows), join(folder, `${rows}.pigeonhole`)];
  const changed = ['--save', join(folder, 'changed.pigeonhole')];
  return {
    inspect: [sheet],
    fit: [sheet, '--target', MADE_UP_TARGET, '--save', project],
    explain: [project],
    review: [project],
    predict: [project, sheet, '--out', join(folder, 'predicted.csv')],
    add: [project, sheet, ...changed],
    labels: [project, sheet, ...changed],
  };
}

export async function run(only: string[]): Promise<void> {
  const results = new Map<string, Record<string, string>>();
  for (const rows of only.length > 0 ? only.map(Number) : SIZES) {
    await inFreshFolder(async (folder) => {
      for (const [name, words] of Object.entries(commandsFor(rows, folder))) {
        const { seconds, value } = await fastest(() => pigeonhole(name, ...words), 3, 2);
        const cell = `${duration(seconds)}, ${value} MB`;
        results.set(name, { Command: name, ...results.get(name), [`${count(rows)} rows`]: cell });
      }
    });
  }
  printTable([...results.values()]);
}
