/** Text with default settings. Many messages and long texts are made up by joining BANKING77's. */
import { threadedWorkspace } from '@engine/threads/workspace';
import type { Workspace } from '@shared/kernel/workspace';
import { fitModels } from '@shared/model/fit';
import type { Model } from '@shared/model/model';
import { fixedPenalty } from '@shared/model/penalty';
import { predictProbabilities } from '@shared/model/predict';
import type { Training } from '@shared/model/training';
import { seededRandom, shuffle } from '@shared/random/random';
import type { TextColumn } from '@shared/table/column';
import { percent } from '@shared/words/format';
import { duration, printTable } from '../frame/report';
import { publicTraining } from '../frame/tables';
import { fastest } from '../frame/timing';
import { joined } from './joined';
import { chosen } from './race';
import { pickedRows, score } from './scoring';

const methods = ['multinomial'] as const;

async function timed<T>(name: string, work: () => T, describe: (value: T) => string = () => '') {
  const { seconds, value } = await fastest(work, 1);
  return { value, line: { Work: name, Time: duration(seconds), Result: describe(value) } };
}

async function accuracy(workspace: Workspace, name: string, training: Training, tested: Training) {
  const { line } = await timed(
    `${name}: penalty search and fit`,
    () => fitModels(workspace, training, { methods, penalty: 'auto' })[0],
    (model) => `${percent(score(workspace, model, tested).accuracy, 1)} right, penalty ${model.penalty}`,
  );
  return [line];
}

async function xsid(workspace: Workspace, name: 'xsid_de' | 'xsid_zh') {
  const table = await publicTraining(name);
  const [text, split] = table.columns as TextColumn[];
  const part = (wanted: string) =>
    pickedRows(
      { ...table, columns: [text] },
      table.rows.filter((row) => split.levels[split.codes[row]] === wanted),
    );
  return accuracy(workspace, name, part('valid'), part('test'));
}

async function refits(workspace: Workspace, backlog: Training) {
  const order = shuffle(backlog.rows.slice(), seededRandom(1));
  const penalty = fixedPenalty(backlog);
  const suggest = (labelled: number, start: Model[]) => {
    const models = fitModels(workspace, pickedRows(backlog, order.subarray(0, labelled)), {
      methods,
      penalty,
      start,
    });
    predictProbabilities(workspace, models[0], backlog.columns);
    return models;
  };
  const first = await timed('495 labels: fit, and score 50,000 messages', () => suggest(495, []));
  const again = await timed('500 labels: refit, and score them again', () => suggest(500, first.value));
  return [first.line, again.line];
}

async function longTexts(workspace: Workspace, training: Training) {
  const fit = () => fitModels(workspace, training, { methods, penalty: fixedPenalty(training) });
  return [(await timed('2,000 texts of 1,200 words: fit', fit, ([model]) => model.stop)).line];
}

export async function run(only: string[]): Promise<void> {
  const workspace = threadedWorkspace();
  const banking = await publicTraining('banking77_train');
  const cases = [
    {
      name: 'BANKING77',
      lines: async () => accuracy(workspace, 'BANKING77', banking, await publicTraining('banking77_test')),
    },
    { name: 'xsid_de', lines: () => xsid(workspace, 'xsid_de') },
    { name: 'xsid_zh', lines: () => xsid(workspace, 'xsid_zh') },
    { name: 'refits', lines: () => refits(workspace, joined(banking, 50_000, 1)) },
    { name: 'long', lines: () => longTexts(workspace, joined(banking, 2000, 100)) },
  ];
  const results = [];
  for (const { lines } of chosen(cases, only)) results.push(...(await lines()));
  printTable(results);
}
