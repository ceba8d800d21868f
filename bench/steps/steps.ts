/** What the Data and Label screens ask of the engine, on sheets of several sizes and shapes. */
import { plainCsv } from '@shared/export/format';
import { printTable } from '../frame/report';
import { shapes } from '../reading/shapes';
import { type Stopwatch, timeSteps } from './stopwatch';

const SHAPES = ['small', 'million', 'bank', 'texts', 'wide'];

const undo: [string, object] = ['project.move', { direction: 'undo' }];

async function dataSteps({ engine, ask, time }: Stopwatch): Promise<void> {
  const { table } = engine.session;
  const columns = table.names.slice(0, 12);
  const page = (view: object): [string, object] => ['data.page', { view, start: 0, count: 100, columns }];
  await time('First page', page({}));
  await time('Column headers', ['data.profiles', { columns }]);
  await time('What was noticed', ['data.notes']);
  await time('Search', page({ search: '12' }));
  for (const [kind, column] of new Map(table.names.map((name) => [table.kind(name), name]))) {
    const profile: [string, object] = ['data.profiles', { columns: [column] }];
    await time('Sort', page({ sort: { column, descending: true } }));
    await time('Filter', page({ filters: [{ column, is: 'filled' }] }));
    await time('Correct a cell', ['data.correct', { column, row: 0, text: table.text(column, 1) }], profile);
    await time('Undo', undo, profile);
    if (kind === 'category') continue;
    await time(
      'Take a column for categories',
      ['data.changeRule', { column, rule: { kind: 'category' } }],
      profile,
    );
    await time('Undo', undo, profile);
    await time('Make it the column to predict', ['project.setTarget', { column }], ['compare.setup']);
    await ask(...undo);
  }
  await time('Leave out half the rows', [
    'data.leaveOut',
    { view: {}, from: 0, to: table.rowCount / 2, out: true },
  ]);
  await ask(...undo);
}

async function fileSteps({ engine, ask, time, fileAt }: Stopwatch): Promise<void> {
  const { table } = engine.session;
  const column = table.names.find((name) => table.kind(name) === 'category') ?? table.names[0];
  await ask('project.setTarget', { column });
  await time('Export labels as CSV', ['label.export', { file: fileAt('labels.csv'), format: plainCsv }]);
  await time('Export labels as xlsx', [
    'label.export',
    { file: fileAt('labels.xlsx'), format: { type: 'xlsx' } },
  ]);
  await time('Save', ['project.save', { file: fileAt('saved.pigeonhole') }]);
  await time('Reopen', ['project.open', { file: fileAt('saved.pigeonhole') }]);
}

async function labelSteps({ engine, ask, time }: Stopwatch): Promise<void> {
  await ask('label.newColumn', { name: 'given', categories: ['one', 'other'] });
  const matches = { view: {}, withLabelled: false, total: engine.session.table.rowCount, except: [] };
  await time('Label every row', ['label.giveMatches', { ...matches, category: 'one' }]);
  await time('Change one of those labels', ['label.give', { rows: [0], category: 'other', origin: 'sheet' }]);
  await ask(...undo);
  await time('Undo those labels', undo);
}

export async function run(only: string[]): Promise<void> {
  const results = new Map<string, Record<string, string>>();
  for (const name of only.length > 0 ? only : SHAPES) {
    const { title, path } = shapes[name];
    const times = await timeSteps(path(), async (stopwatch) => {
      for (const steps of [dataSteps, fileSteps, labelSteps]) await steps(stopwatch);
    });
    for (const [step, cell] of times)
      results.set(step, { 'Step: wait (longest stall)': step, ...results.get(step), [title]: cell });
  }
  printTable([...results.values()]);
}
