/** What the Data and Predict screens ask of the engine, on sheets of several sizes and shapes. */
import { join } from 'node:path';
import { InlineJobs } from '@engine/jobs/inline-jobs';
import { plainCsv } from '@shared/export/format';
import { inFreshFolder, startEngine } from '../frame/engine';
import { duration, printTable } from '../frame/report';
import { fastest } from '../frame/timing';
import { shapes } from '../reading/shapes';

const SHAPES = ['small', 'million', 'bank', 'texts', 'wide'];

/** Seconds for each step. Those done once for each kind of column give the slowest. */
async function measure(path: string, folder: string): Promise<Map<string, number>> {
  const { engine, ask } = startEngine(folder, new InlineJobs());
  const seconds = new Map<string, number>();
  const time = async (step: string, message: string, input = {}) => {
    const timed = await fastest(() => ask(message, input), 1);
    seconds.set(step, Math.max(timed.seconds, seconds.get(step) ?? 0));
  };
  const fileAt = (name: string) => engine.chosenFiles.grant({ path: join(folder, name) });

  await time('Import', 'project.open', { file: engine.chosenFiles.grant({ path }) });
  const { table } = engine.session;
  const columns = table.names.slice(0, 12);
  const page = (view: object) => ({ view, start: 0, count: 100, columns });
  await time('First page', 'data.page', page({}));
  await time('Column headers', 'data.profiles', { columns });
  await time('What was noticed', 'data.notes');
  await time('Search', 'data.page', page({ search: '12' }));
  for (const [kind, column] of new Map(table.names.map((name) => [table.kind(name), name]))) {
    await time('Sort', 'data.page', page({ sort: { column, descending: true } }));
    await time('Filter', 'data.page', page({ filters: [{ column, is: 'filled' }] }));
    await time('Correct a cell', 'data.correct', { column, row: 0, text: table.text(column, 1) });
    await time('Show the corrected column', 'data.profiles', { columns: [column] });
    await time('Undo', 'project.move', { direction: 'undo' });
    if (kind === 'category') continue;
    await ask('data.changeRule', { column, rule: { kind: 'category' } });
    await time('Take a column for categories', 'data.profiles', { columns: [column] });
    await ask('project.move', { direction: 'undo' });
  }
  await time('Leave out half the rows', 'data.leaveOut', {
    view: {},
    from: 0,
    to: table.rowCount / 2,
    out: true,
  });
  await ask('project.move', { direction: 'undo' });

  await ask('project.setTarget', {
    column: table.names.find((name) => table.kind(name) === 'category') ?? table.names[0],
  });
  await time('Export labels as CSV', 'label.export', { file: fileAt('labels.csv'), format: plainCsv });
  await time('Export labels as xlsx', 'label.export', {
    file: fileAt('labels.xlsx'),
    format: { type: 'xlsx' },
  });
  await time('Save', 'project.save', { file: fileAt('saved.pigeonhole') });
  await time('Reopen', 'project.open', { file: fileAt('saved.pigeonhole') });
  await ask('project.close');
  return seconds;
}

export async function run(only: string[]): Promise<void> {
  const results = new Map<string, Record<string, string>>();
  for (const name of only.length > 0 ? only : SHAPES) {
    const { title, path } = shapes[name];
    for (const [step, seconds] of await inFreshFolder((folder) => measure(path(), folder)))
      results.set(step, { Step: step, ...results.get(step), [title]: duration(seconds) });
  }
  printTable([...results.values()]);
}
