/** Sharing out, bringing in, agreement and rules on a large made-up backlog. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InlineJobs } from '@engine/jobs/inline-jobs';
import { pick, seededRandom } from '@shared/random/random';
import { count } from '@shared/words/format';
import { inFreshFolder, startEngine } from '../frame/engine';
import { duration, printTable } from '../frame/report';

const ROWS = 200_000;
const CATEGORIES = Array.from({ length: 77 }, (_, at) => `topic ${at + 1}`);
const PEOPLE = ['Ann', 'Bob', 'Cy', 'Dee'];
const SKILL = 0.85;

export const run = (): Promise<void> =>
  inFreshFolder(async (folder) => {
    const { engine, ask } = startEngine(folder, new InlineJobs());
    const random = seededRandom(1);
    const truth = Array.from({ length: ROWS }, () => pick(CATEGORIES, random));
    const sheet = (name: string, header: string, line: (row: number) => string) => {
      const text = [header, ...truth.map((_, row) => `T-${row},${line(row)}`)].join('\n');
      return engine.chosenFiles.grant({ name, bytes: Buffer.from(text) });
    };
    const steps: Record<string, string>[] = [];
    async function timed(step: string, message: string, input = {}): Promise<void> {
      const [began, used] = [performance.now(), process.cpuUsage()];
      await ask(message, input);
      const [seconds, { user, system }] = [(performance.now() - began) / 1000, process.cpuUsage(used)];
      steps.push({ Step: step, Time: duration(seconds), Processor: duration((user + system) / 1e6) });
    }

    const note = (row: number) => `a note on order ${row} from shop${row % 500} about ${truth[row]}`;
    await ask('project.open', { file: sheet('backlog.csv', 'ticket,note', note) });
    await ask('label.newColumn', { name: 'topic', categories: CATEGORIES });
    await timed('Share out 4 × 10,000 rows', 'people.shareOut', {
      people: PEOPLE,
      rows: 9000,
      overlap: 1000,
    });
    const path = join(folder, 'Ann.xlsx');
    await timed('Write a workbook', 'people.writeWorkbook', {
      person: 'Ann',
      file: engine.chosenFiles.grant({ path }),
    });
    await ask('incoming.open', {
      file: engine.chosenFiles.grant({ name: 'Ann.xlsx', bytes: readFileSync(path) }),
    });
    await timed('Find its rows again', 'incoming.previewLabels', { choices: {} });
    for (const person of PEOPLE) {
      const label = (row: number) => (random() < SKILL ? truth[row] : pick(CATEGORIES, random));
      await ask('incoming.open', { file: sheet(`${person}.csv`, 'ticket,topic', label) });
      await ask('incoming.bringLabels', { choices: {} });
    }
    await timed(`Agreement of 4 people on ${count(ROWS)} rows`, 'people.agreement');
    await timed('List their disagreements', 'people.disagreements', { withSettled: false, start: 0 });
    await timed('Settle them by majority', 'people.settleByMajority');
    await timed('Preview a rule', 'rules.preview', {
      condition: { anyOf: 'shop12, shop34', noneOf: 'refund' },
      category: CATEGORIES[0],
    });
    printTable(steps);
  });
