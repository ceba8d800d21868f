/** A small made-up project that uses every part, made through the engine's messages alone. */
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Engine } from '@engine/engine';
import { InlineJobs } from '@engine/jobs/inline-jobs';
import { createWorkspace } from '@shared/kernel/workspace';
import { unwrap } from '@shared/problem';
import { FORMAT_VERSION } from '@shared/project/format/migrations';
import { pick, seededRandom } from '@shared/random/random';

const teams = ['billing', 'delivery', 'returns'];
const phrases = [
  ['wrong invoice', 'charged twice', 'card refused'],
  ['parcel late', 'no parcel yet', 'wrong address'],
  ['send it back', 'wrong size', 'refund the parcel'],
];

/** With a title, decimal commas, a unit, gaps and one column of each kind. Every sixth row has no label. */
export function tickets(first: number, rows: number, regionName = 'region') {
  const random = seededRandom(first);
  const lines = Array.from({ length: rows }, (_, at) => {
    const team = at % 3;
    const likely = random() < 0.8 ? team : (team + 1) % 3;
    return [
      `T-${first + at}`,
      at % 18 >= 15 ? '' : teams[team],
      `${pick(phrases[likely], random)} again, please see order ${first + at}`,
      at % 17 === 5 ? 'NA' : (20 * team + 60 * random()).toFixed(2).replace('.', ','),
      pick(['north', 'south', 'Zürich'], random),
      `2024-0${1 + (at % 9)}-${10 + (at % 19)}`,
      `${18 + Math.floor(50 * random())} years`,
    ].join(';');
  });
  return ['Made-up support tickets', '', `ticket;team;message;amount;${regionName};day;age`, ...lines].join(
    '\n',
  );
}

async function useEveryFeature(engine: Engine, path: string) {
  const ask = async (name: string, input = {}): Promise<any> => unwrap(await engine.ask(name, input));
  const drop = (name: string, text: string) => engine.chosenFiles.grant({ name, bytes: Buffer.from(text) });

  await ask('project.open', { file: drop('tickets.csv', tickets(1000, 72)) });
  await ask('data.reread', { options: { keepRows: [1] } });
  await ask('data.correct', { column: 'message', row: 0, text: 'typed beside the title' });
  await ask('data.reread', { options: {} });
  await ask('project.setTarget', { column: 'team' });
  await ask('data.correct', { column: 'amount', row: 5, text: '12,50' });
  await ask('data.leaveOut', { view: {}, from: 7, to: 7, out: true });
  await ask('data.changeRule', { column: 'age', rule: { bands: [30, 50], blankCodes: ['999'] } });
  await ask('data.renameCategories', { column: 'region', from: ['south'], to: 'South coast' });
  await ask('data.moveCategory', { column: 'team', name: 'returns', by: -1 });

  const definition = { is: 'formula', formula: 'IF([region]="north", [amount]/[age], 0)' };
  await ask('computed.define', { name: 'northern share', definition });

  await ask('label.answer', { row: 15, category: 'billing', origin: 'random', withIdentical: false });
  await ask('label.mark', { row: 16, mark: 'unsure' });
  await ask('label.changeCategory', { name: 'billing', description: 'Invoices and payments', colour: 5 });
  await ask('themes.rename', { id: 0, name: 'billing' });
  await ask('label.showColumns', { columns: ['message', 'amount'] });
  const summary = '\n\nteam;tickets\nbilling;4\ndelivery;4';
  await ask('incoming.open', { file: drop('more tickets.csv', tickets(2000, 12) + summary) });
  await ask('incoming.addRows', { choices: {} });
  await ask('incoming.open', { file: drop('theirs.csv', 'ticket,team\nT-1000,returns\nT-1017,returns\n') });
  await ask('incoming.bringLabels', { choices: {} });
  await ask('incoming.open', { file: drop('a third.csv', 'ticket,team\nT-1017,billing\n') });
  await ask('incoming.bringLabels', { choices: { by: 'Sam' } });
  await ask('label.mark', { row: 17, mark: 'kept' });
  await ask('rules.add', { condition: { anyOf: 'invoice, charged', noneOf: 'parcel' }, category: 'billing' });
  const matches = { view: { search: 'T-1033' }, withLabelled: false };
  await ask('label.giveMatches', { ...matches, total: 1, except: [], category: 'billing' });
  await ask('people.shareOut', { people: ['Sam'], rows: 3, overlap: 2 });

  await ask('compare.tick', {
    columns: ['message', 'amount', 'region', 'day', 'age', 'northern share'],
    ticked: true,
  });
  await ask('compare.chooseTestFile', { file: drop('test.csv', tickets(3000, 18)) });
  await ask('compare.changeSettings', { test: { kind: 'file' }, equalImportance: true, penalty: 2 });
  await ask('compare.tick', { columns: ['message'], ticked: false });
  await ask('compare.fit');
  await ask('compare.tick', { columns: ['message'], ticked: true });
  await ask('compare.changeSettings', { test: { kind: 'folds', folds: 3 }, equalImportance: false });
  await ask('compare.use', { fit: await ask('compare.fit'), method: 'oneVsRest' });
  await ask('study.changePlan', { interactions: [] });
  await ask('study.choose', {
    convention: 'first',
    reference: 'delivery',
    baselines: [['region', 'north']],
  });

  const choice = { by: 'day', period: 'quarter', cuts: null, measure: 'sum', amount: 'amount' };
  await ask('predict.chooseCounts', { choice });
  await ask('predict.setFillIn', { accuracy: 0.8 });
  await ask('predict.openFile', { file: drop('next month.csv', tickets(4000, 9, 'area')) });
  await ask('predict.answerColumns', { answers: [['region', 'area']] });

  const { session } = engine;
  session.edit({
    description: 'choose the encoder',
    changes: [{ part: 'encoder', value: session.meanings.encoder }],
  });
  await session.meanings.readAll();
  await ask('project.setStep', { step: 'predict' });
  await ask('project.save', { file: engine.chosenFiles.grant({ path }) });
  await ask('project.close');
}

export async function writeEveryFeature(path: string) {
  const folder = mkdtempSync(join(tmpdir(), 'pigeonhole-'));
  const engine = new Engine(folder, new InlineJobs(undefined, () => createWorkspace()), () => undefined);
  await useEveryFeature(engine, path).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** A released version's project is committed. Until its release, that of the present version is made afresh. */
export async function projectOfVersion(version: number) {
  const committed = `test/fixtures/version-${version}.pigeonhole`;
  if (version < FORMAT_VERSION || existsSync(committed)) return readFileSync(committed);
  const folder = mkdtempSync(join(tmpdir(), 'pigeonhole-'));
  await writeEveryFeature(join(folder, 'present.pigeonhole'));
  const bytes = readFileSync(join(folder, 'present.pigeonhole'));
  rmSync(folder, { recursive: true });
  return bytes;
}
