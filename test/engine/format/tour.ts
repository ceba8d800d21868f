/** What the screens ask of a project like that of every-feature.ts, then some edits, a fit and a save. */
import type { startEngine } from '../engine-under-test';
import { tickets } from './every-feature';

const queues = ['useful', 'random', 'mistakes', 'set-aside', 'sheet', 'conflicts'];

/** Gives each refusal as [message, code]. */
export async function tour({ engine, drop, fileAt }: ReturnType<typeof startEngine>) {
  const refusals: [string, string][] = [];
  async function ask(name: string, input = {}): Promise<any> {
    const outcome = await engine.ask(name, input);
    if (outcome.ok) return JSON.parse(JSON.stringify(outcome.value));
    refusals.push([name, outcome.problem.code]);
    return null;
  }

  const columns = ((await ask('project.current'))?.columns ?? []).map(({ name }) => name);
  for (const view of [
    {},
    { search: 'parcel', only: 'corrected' },
    { sort: { column: 'amount', descending: true } },
  ])
    await ask('data.page', { view, start: 0, count: 100, columns });
  await ask('data.profiles', { columns });
  for (const name of ['data.howRead', 'data.notes', 'label.overview', 'label.progress', 'compare.setup'])
    await ask(name);

  await ask('label.refit', { queue: { kind: 'useful' } });
  for (const kind of queues) await ask('label.cards', { queue: { kind }, count: 3 });
  for (const { id } of (await ask('themes.board'))?.themes.slice(0, 1) ?? [])
    await ask('themes.page', { id });
  await ask('label.export', { file: fileAt('labels.csv') });

  await ask('compare.inUse');
  const fits = (await ask('compare.fits')) ?? [];
  for (const { number: fit } of fits) {
    await ask('compare.result', { fit, allRows: false });
    await ask('compare.probabilities', { fit, allRows: true });
    for (const cell of [null, { method: 'multinomial', actual: 0, predicted: 0 }])
      await ask('compare.rows', { fit, allRows: true, cell, start: 0 });
  }

  for (const name of ['setup', 'result']) await ask(`study.${name}`);
  for (const name of ['model', 'ranking', 'words']) await ask(`explain.${name}`);
  await ask('explain.curves', { column: 'amount' });
  const row = await ask('explain.row', { file: 0, number: 5 });
  if (row) await ask('explain.whatIf', { cells: row.cells, category: null });

  await ask('predict.openFile', { file: drop('next month.csv', tickets(5000, 9, 'area')) });
  for (const of of ['sheet', 'file']) {
    await ask('predict.summary', { of });
    await ask('predict.counts', { of });
    await ask('predict.rows', { of, show: 'all', category: null, start: 0 });
    const format = { type: 'csv', separator: ',', decimalMark: '.' };
    await ask('predict.export', { of, file: fileAt(`${of}.csv`), format, probabilities: true });
  }

  await ask('report.html', { of: 'sheet', withRows: true });

  await ask('label.give', { rows: [17], category: 'returns', origin: 'queue' });
  await ask('data.renameCategories', { column: 'team', from: ['returns'], to: 'refunds' });
  await ask('project.move', { direction: 'undo' });
  if (fits.length > 0) await ask('compare.restore', { fit: fits.at(-1).number });
  await ask('compare.fit');
  await ask('project.save', { file: fileAt('again.pigeonhole') });
  await ask('project.open', { file: fileAt('again.pigeonhole') });
  return refusals;
}
