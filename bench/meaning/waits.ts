/** A default Compare on texts that have been read. */
import { fitProject } from '@engine/fit-project';
import { seededRandom, shuffle } from '@shared/random/random';
import { chosen } from '../fit/race';
import { duration, printTable } from '../frame/report';
import { madeUpTexts, rowsOf, sessionOf } from './sheets';

function someMessages(count: number) {
  const all = rowsOf('banking77_train');
  return Array.from(
    shuffle(Int32Array.from(all.keys()), seededRandom(1)).subarray(0, count),
    (row) => all[row],
  );
}

const cases = [
  { name: '1,500 texts in 77 categories', rows: () => someMessages(1500) },
  { name: 'All of BANKING77', rows: () => rowsOf('banking77_train') },
  { name: '500 long texts', rows: () => madeUpTexts(500, 60) },
];

export async function run(only: string[]): Promise<void> {
  const lines = [];
  for (const { name, rows } of chosen(cases, only)) {
    const session = await sessionOf(rows());
    await session.meanings.readAll();
    const [began, usage] = [performance.now(), process.cpuUsage()];
    const elapsed = () => duration((performance.now() - began) / 1000);
    let first = '';
    await fitProject(session, { onEarlyResult: () => (first ||= elapsed()) });
    const { user, system } = process.cpuUsage(usage);
    lines.push({
      Compare: name,
      'First matrix': first,
      Time: elapsed(),
      'Processor time': duration((user + system) / 1e6),
    });
  }
  printTable(lines);
}
