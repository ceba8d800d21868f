/** A made-up survey: reading it beside pyreadstat, and how long its computed columns hold up the engine. */
import { execFileSync } from 'node:child_process';
import { InlineJobs } from '@engine/jobs/inline-jobs';
import type { Definition } from '@shared/table/computed';
import { pigeonhole } from '../frame/command';
import { inFreshFolder, startEngine } from '../frame/engine';
import { cachedFile } from '../frame/files';
import { python } from '../frame/peer';
import { duration, printTable, ratio } from '../frame/report';
import { fastest } from '../frame/timing';

const surveyFile = (rows: number, ending: string): string =>
  cachedFile(`survey-${rows}.${ending}`, (path) =>
    execFileSync(python, ['bench/surveys/survey.py', String(rows), path]),
  );

const items = Array.from({ length: 10 }, (_, at) => `q${at + 1}`);
const formula = (text: string): Definition => ({ is: 'formula', formula: text });

/** Each with a cell that it depends on, and another value for that. */
const columns: [name: string, Definition, input: string, text: string][] = [
  [
    'Mean of ten items',
    { is: 'scale', columns: items, reversed: ['q2', 'q4'], total: 'mean', least: 7 },
    'q1',
    'Often',
  ],
  ['Body mass index', formula('[weight]/([height]/100)^2'), 'weight', '80.25'],
  [
    'Words from a number',
    formula('IF([height]<160,"short",IF([height]<185,"medium","tall"))'),
    'height',
    '150.5',
  ],
  ['Whole years since a date', formula('DATEDIF([hired],"2027-01-01","Y")'), 'hired', '2001-01-01'],
  ['Part of a text', formula('UPPER(LEFT([town],6))'), 'town', 'Elsewhere'],
];

/** The engine's thread does nothing else meanwhile, so processor time is the wait. */
async function processorTime(work: () => Promise<unknown>): Promise<string> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return duration((user + system) / 1e6);
}

async function timeColumns(path: string, folder: string): Promise<void> {
  const { engine, ask } = startEngine(folder, new InlineJobs());
  const opening = await processorTime(() =>
    ask('project.open', { file: engine.chosenFiles.grant({ path }) }),
  );
  console.log(`Opening takes ${opening} of processor time.`);
  await ask('data.notes');
  const results = [];
  for (const [name, definition, column, text] of columns) {
    const thenShow = async (message: string, input: object) => {
      await ask(message, input);
      await ask('data.page', { view: {}, start: 0, count: 50, columns: [name] });
    };
    results.push({
      Column: name,
      Preview: await processorTime(() => ask('computed.preview', { definition })),
      Make: await processorTime(() => thenShow('computed.define', { name, definition })),
      'Follow a correction': await processorTime(() => thenShow('data.correct', { column, row: 7, text })),
    });
  }
  await ask('project.close');
  printTable(results);
}

/** `only` may hold the number of rows, and "columns" to leave out the reading. */
export async function run(only: string[]): Promise<void> {
  const rows = Number(only.find(Number) ?? 1_000_000);
  const results = [];
  for (const ending of only.includes('columns') ? [] : ['sav', 'dta']) {
    const path = surveyFile(rows, ending);
    const script = `import pyreadstat, sys; pyreadstat.read_${ending}(sys.argv[1], apply_value_formats=True)`;
    const ours = await fastest(() => pigeonhole('inspect', path));
    const peer = await fastest(() => execFileSync(python, ['-c', script, path]));
    results.push({
      File: ending,
      Pigeonhole: duration(ours.seconds),
      pyreadstat: duration(peer.seconds),
      Ratio: ratio(peer.seconds, ours.seconds),
    });
  }
  printTable(results);
  await inFreshFolder((folder) => timeColumns(surveyFile(rows, 'sav'), folder));
}
