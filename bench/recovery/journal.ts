/** What keeping every label safe costs, through the engine's messages. */
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { InlineJobs } from '@engine/jobs/inline-jobs';
import { inFreshFolder, startEngine } from '../frame/engine';
import { MADE_UP_TARGET, madeUpCsv } from '../frame/made-up';
import { duration, printTable } from '../frame/report';
import { fastest } from '../frame/timing';

const LABELS = 50;

const once = async (work: () => Promise<unknown>) => (await fastest(work, 1)).seconds;

async function measure(rows: number, folder: string) {
  const { engine, ask } = startEngine(folder, new InlineJobs());
  const label = (row: number) => ask('label.give', { rows: [row], category: 'new', origin: 'sheet' });
  await ask('project.open', { file: engine.chosenFiles.grant({ path: madeUpCsv(rows) }) });

  const pauses = monitorEventLoopDelay({ resolution: 1 });
  pauses.enable();
  const snapshot = await once(() => engine.journalled());
  pauses.disable();
  const first = await once(() => ask('project.setTarget', { column: MADE_UP_TARGET }));
  const labels = await once(async () => {
    for (let row = 0; row < LABELS; row++) await label(row);
  });
  const file = engine.chosenFiles.grant({ path: join(folder, 'saved.pigeonhole') });
  const save = await once(() => ask('project.save', { file }));
  const afterSave = await once(() => label(LABELS));

  const next = startEngine(folder, new InlineJobs());
  const recover = await once(() => next.ask('recovery.restore', { id: engine.session.id }));
  for (const each of [next, { ask }]) await each.ask('project.close');
  return {
    Rows: rows,
    'Background snapshot': duration(snapshot),
    'Its longest pause': duration(pauses.max / 1e9),
    'First edit': duration(first),
    'A label': duration(labels / LABELS),
    Save: duration(save),
    'Next label': duration(afterSave),
    Recover: duration(recover),
  };
}

export async function run(only: string[]): Promise<void> {
  const results = [];
  for (const rows of only.length > 0 ? only.map(Number) : [10_000, 1_000_000]) {
    results.push(await inFreshFolder((folder) => measure(rows, folder)));
  }
  printTable(results);
}
