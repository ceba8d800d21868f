/** The waits on sheets of awkward shapes, as the engine gives them once the sheet is open. */
import { Explanations } from '@engine/explain/explanations';
import { Overviews } from '@engine/explain/overviews';
import { readSource } from '@engine/files/source';
import { fitProject } from '@engine/fit-project';
import { InlineJobs } from '@engine/jobs/inline-jobs';
import { Session } from '@engine/session';
import { Studies } from '@engine/study/studies';
import { Problem } from '@shared/problem';
import { setValue } from '@shared/project/change';
import { defaultFitSettings, type FitSettings } from '@shared/project/schemas/fit-settings';
import { chosen } from '../fit/race';
import { MADE_UP_TARGET } from '../frame/made-up';
import { duration, printTable } from '../frame/report';
import { awkwardCsv, type AwkwardSheet } from './sheets';

interface Wait {
  seconds: number;
  /** Is not timed. */
  prepare?(session: Session): Promise<unknown>;
  work(session: Session): Promise<unknown>;
}

interface Case {
  name: string;
  wait: Wait;
  sheet: AwkwardSheet;
  settings?: Partial<FitSettings>;
}

const whatMatters: Wait = {
  seconds: 10,
  prepare: (session) => fitProject(session, { methods: ['multinomial'] }),
  work: (session) => Promise.all([session.state(Overviews).of(), session.state(Explanations).words()]),
};
const study: Wait = { seconds: 5, work: (session) => session.state(Studies).result() };
const refusal: Wait = { seconds: 2, work: (session) => fitProject(session) };

const untested: Partial<FitSettings> = { test: { kind: 'none' }, penalty: 100 };
const tooLarge: Record<string, AwkwardSheet> = {
  '40,000 values, 1,000 categories': { rows: 120_000, classes: 1000, numbers: 3, categories: [40_000] },
  'texts in 800 categories': { rows: 30_000, classes: 800, texts: [30] },
  'four texts in 200 categories': { rows: 20_000, classes: 200, numbers: 2, texts: [20, 20, 20, 20] },
  '450,000 rows in 900 categories': { rows: 450_000, classes: 900, numbers: 3 },
};

const cases: Case[] = [
  ...Object.entries({
    '5,000 columns': { rows: 1000, classes: 3, numbers: 5000, apart: 0.1 },
    '3,000 columns, 40 categories': { rows: 1000, classes: 40, numbers: 3000, apart: 0.1 },
  }).map(([name, sheet]) => ({
    name: `What matters: ${name}`,
    wait: whatMatters,
    sheet,
    settings: untested,
  })),
  {
    name: 'What matters: texts in 150 categories',
    wait: whatMatters,
    sheet: { rows: 6000, classes: 150, numbers: 2, texts: [15] },
    settings: { ...untested, plain: true },
  },
  ...Object.entries({
    '150 categories, 2 columns': { rows: 3000, classes: 150, numbers: 2 },
    '150 categories, 8 columns': { rows: 15_000, classes: 150, numbers: 7, categories: [3] },
    '150 categories, far apart': { rows: 9000, classes: 150, numbers: 6, apart: 3 },
    '150 categories, 14 columns': { rows: 30_000, classes: 150, numbers: 14 },
    'a column of 150 values': { rows: 30_000, classes: 5, numbers: 8, categories: [150, 4] },
    'a column of 150 rare values': { rows: 2000, classes: 3, numbers: 5, categories: [150] },
  }).map(([name, sheet]) => ({ name: `Study: ${name}`, wait: study, sheet })),
  ...Object.entries(tooLarge).flatMap(([name, sheet]) => [
    { name: `Too large: ${name}`, wait: refusal, sheet },
    { name: `Too large, plain: ${name}`, wait: refusal, sheet, settings: { plain: true } },
  ]),
];

async function outcomeOf(work: Promise<unknown>): Promise<string> {
  try {
    await work;
    return 'answered';
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    return problem.code;
  }
}

export async function run(only: string[]): Promise<void> {
  const jobs = new InlineJobs();
  const lines = [];
  for (const { name, wait, sheet, settings } of chosen(cases, only)) {
    const session = await Session.open(await readSource(awkwardCsv(sheet)), jobs);
    const changes = [
      setValue('target', MADE_UP_TARGET),
      setValue('fitSettings', { ...defaultFitSettings, ...settings }),
    ];
    session.edit({ description: 'set the options', changes });
    for (const column of session.table.names) session.table.column(column);
    await wait.prepare?.(session);

    const [began, usage, memory] = [performance.now(), process.cpuUsage(), process.memoryUsage.rss()];
    const outcome = await outcomeOf(wait.work(session));
    const seconds = (performance.now() - began) / 1000;
    const { user, system } = process.cpuUsage(usage);
    lines.push({
      Wait: name,
      Outcome: outcome,
      'Time (target)': `${duration(seconds)} (${wait.seconds} s${seconds > wait.seconds ? ', missed' : ''})`,
      'Processor time': duration((user + system) / 1e6),
      'Memory gained': `${Math.max(0, Math.round((process.memoryUsage.rss() - memory) / 1e6))} MB`,
    });
  }
  printTable(lines);
}
