/** Fits random samples of each size with the fixed and with the searched penalty, and scores both on other rows. */
import { createWorkspace } from '@shared/kernel/workspace';
import { fitModels } from '@shared/model/fit';
import { seededRandom, shuffle } from '@shared/random/random';
import { printTable } from '../frame/report';
import { publicTraining, type TableName } from '../frame/tables';
import { pickedRows, score } from './scoring';

const SIZES = [15, 25, 40, 60, 100, 150];
const SAMPLES = 12;
const MOST_SCORED = 500;
const tables: TableName[] = [
  'penguins',
  'hsbdemo',
  'anes96',
  'adult_train',
  'dry_bean',
  'letter_recognition',
  'xsid_de',
  'banking77_train',
];

async function load(name: TableName) {
  const training = await publicTraining(name);
  const split = training.columns.find((column) => column.name === 'split');
  if (split?.kind !== 'category') return training;
  // xSID's test rows have no say in any default.
  const valid = training.rows.filter((row) => split.levels[split.codes[row]] === 'valid');
  return pickedRows({ ...training, columns: training.columns.filter((column) => column !== split) }, valid);
}

export async function run(): Promise<void> {
  const workspace = createWorkspace();
  const results = [];
  const changes = SIZES.map((): number[] => []);
  const shown = (logs: number[]) =>
    `${(100 * Math.expm1(logs.reduce((a, b) => a + b) / logs.length)).toFixed(0)}%`;
  for (const name of tables) {
    const table = await load(name);
    const text = table.columns.find((column) => column.kind === 'text');
    const cells = SIZES.map((size, at) => {
      const logs = Array.from({ length: SAMPLES }, (_, seed) => {
        const order = shuffle(
          table.rows.map((_, position) => position),
          seededRandom(seed),
        );
        const training = pickedRows(table, order.subarray(0, size));
        const others = pickedRows(table, order.subarray(size, size + MOST_SCORED));
        // Copies of a text are held out together, as Compare does.
        const copies = text && Array.from(training.rows, (row) => text.codes[row]);
        const groups = copies && Int32Array.from(copies, (code) => copies.indexOf(code));
        const [fixed, searched] = [Infinity, 0].map((fewestRows) => {
          const [model] = fitModels(workspace, training, {
            methods: ['multinomial'],
            penalty: 'auto',
            fewestRows,
            groups,
          });
          return score(workspace, model, others).logLoss;
        });
        return Math.log(searched / fixed);
      });
      changes[at].push(...logs);
      return [`${size} rows`, shown(logs)];
    });
    results.push({ Table: name, ...Object.fromEntries(cells) });
  }
  const summary = (name: string, cell: (logs: number[]) => string) => ({
    Table: name,
    ...Object.fromEntries(SIZES.map((size, at) => [`${size} rows`, cell(changes[at])])),
  });
  const muchWorse = (logs: number[]) =>
    `${Math.round((100 * logs.filter((log) => log > Math.log(1.1)).length) / logs.length)}%`;
  console.log('Change in log loss from searching:\n');
  printTable([...results, summary('All', shown), summary('Samples over 10% worse', muchWorse)]);
}
