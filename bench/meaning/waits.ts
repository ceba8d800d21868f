/** A default Compare on texts that have been read. */
import { fitProject } from '@engine/fit-project';
import { seededRandom, shuffle } from '@shared/random/random';
import { chosen } from '../fit/race';
import { duration, printTable } from '../frame/report';
import { madeUpTexts, type Row, rowsOf, sessionOf } from './sheets';

function someMessages(count: number) {
  const all = rowsOf('banking77_train');
  return Array.from(
    shuffle(Int32Array.from(all.keys()), seededRandom(1)).subarray(0, count),
    (row) => all[row],
  );
}

/** BANKING77's messages in five made-up teams, each from one of 900 made-up towns and 200 agents that lean to a team. */
function messagesBesideCategories(): Row[] {
  const all = rowsOf('banking77_train');
  const labels = [...new Set(all.map(([, label]) => label))];
  const random = seededRandom(1);
  const leaning = (team: number, count: number) => {
    const any = Math.floor(random() ** 2 * count);
    return random() < 0.3 ? any - (any % 5) + team : any;
  };
  return all.map(([text, label]) => {
    const team = labels.indexOf(label) % 5;
    return [text, `team${team}`, `town${leaning(team, 900)}`, `agent${leaning(team, 200)}`];
  });
}

const cases: { name: string; rows: () => Row[]; others?: string[] }[] = [
  { name: '1,500 texts in 77 categories', rows: () => someMessages(1500) },
  { name: 'All of BANKING77', rows: () => rowsOf('banking77_train') },
  { name: '500 long texts', rows: () => madeUpTexts(500, 60) },
  { name: 'Texts beside towns and agents', rows: messagesBesideCategories, others: ['town', 'agent'] },
];

export async function run(only: string[]): Promise<void> {
  const lines = [];
  for (const { name, rows, others } of chosen(cases, only)) {
    const session = await sessionOf(rows(), {}, others);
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
