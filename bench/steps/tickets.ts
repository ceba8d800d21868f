/** An analyst's steps on a million made-up tickets, of which one in fifty is labelled. */
import { plainCsv } from '@shared/export/format';
import { dateText } from '@shared/table/dates';
import { printTable } from '../frame/report';
import { below, written } from '../reading/shapes';
import { type Stopwatch, timeSteps } from './stopwatch';

const ROWS = 1_000_000;
const TEAMS = ['billing', 'delivery', 'returns', 'access'];

const ticketsCsv = written(
  'tickets.csv',
  ROWS,
  'opened,closed,amount,items,channel,region,team',
  (random) => {
    const [opened, team] = [19_000 + below(random, 900), below(random, TEAMS.length)];
    const [amount, items] = [(40 * team + 100 * random()).toFixed(2), 1 + below(random, 9)];
    const channel = `channel ${(team + below(random, 3)) % 6}`;
    const dates = [opened, opened + below(random, 30)].map(dateText);
    return [
      ...dates,
      amount,
      items,
      channel,
      `r${below(random, 40)}`,
      random() < 0.02 ? TEAMS[team] : '',
    ].join();
  },
);

async function steps({ ask, time, fileAt }: Stopwatch): Promise<void> {
  const definitions = {
    'Compute a ratio': { is: 'ratio', columns: ['amount', 'items'] },
    'Compute the days between': { is: 'time-between', columns: ['opened', 'closed'], unit: 'days' },
    'Compute a formula of texts': { is: 'formula', formula: 'IF([amount]>90, UPPER([channel]), [region])' },
  };
  for (const [name, definition] of Object.entries(definitions)) {
    await time('Preview a computed column', ['computed.preview', { definition }]);
    await time(name, ['computed.define', { name, definition }], ['data.profiles', { columns: [name] }]);
  }
  await ask('project.setTarget', { column: 'team' });
  const rule = { condition: { search: 'r17' }, category: TEAMS[0] };
  await time('Add a rule', ['rules.preview', rule], ['rules.add', rule], ['rules.list']);
  await time('Fit', ['compare.setup'], ['compare.fit']);
  const of = 'sheet';
  await time('Predict', ['predict.summary', { of }]);
  const choice = { by: 'opened', period: 'month', cuts: null, measure: 'count', amount: null };
  await time('Break down by month', ['predict.chooseCounts', { choice }], ['predict.counts', { of }]);

  const csv = { file: fileAt('out.csv'), format: plainCsv };
  await time('Export the cleaned sheet', ['data.export', { ...csv, cleaning: { leftOut: 'omit' } }]);
  const predictions = { ...csv, of, probabilities: true };
  await time('Export predictions', ['predict.export', predictions]);
  await time('Export them with reasons', ['predict.export', { ...predictions, reasons: true }]);
  const xlsx = { file: fileAt('out.xlsx'), format: { type: 'xlsx' } };
  await time('Export them with reasons as xlsx', [
    'predict.export',
    { ...predictions, reasons: true, ...xlsx },
  ]);
}

export async function run(): Promise<void> {
  const times = await timeSteps(ticketsCsv(), steps);
  printTable(times.map(([step, cell]) => ({ Step: step, 'Wait (longest stall)': cell })));
}
