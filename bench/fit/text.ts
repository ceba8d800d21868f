/** Text with default settings. Many messages and long texts are made up by joining BANKING77's. */
import { threadedWorkspace } from '@engine/threads/workspace';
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
import { pickedRows, score } from './scoring';

const methods = ['multinomial'] as const;

/** Each row joins `parts` messages of one class, and its own number so that no two are equal. */
function joined(banking: Training, rows: number, parts: number): Training {
  const { codes, levels } = banking.columns[0] as TextColumn;
  const random = seededRandom(1);
  const byClass = banking.classes.map((_, index) =>
    banking.rows.filter((row) => banking.labels[row] === index),
  );
  const labels = Int32Array.from({ length: rows }, () => byClass.length * random());
  const message = (label: number) =>
    levels[codes[byClass[label][Math.floor(byClass[label].length * random())]]];
  const texts = Array.from(
    labels,
    (label, row) => `${Array.from({ length: parts }, () => message(label)).join(' ')} ${row}`,
  );
  const all = labels.map((_, row) => row);
  return {
    ...banking,
    columns: [{ kind: 'text', name: 'text', codes: all, levels: texts }],
    rows: all,
    labels,
  };
}

export async function run(): Promise<void> {
  const workspace = threadedWorkspace();
  const results: Record<string, string>[] = [];
  async function time<T>(name: string, work: () => T, describe: (value: T) => string = () => '') {
    const { seconds, value } = await fastest(work, 1);
    results.push({ Work: name, Time: duration(seconds), Result: describe(value) });
    return value;
  }
  const fitAndTest = (name: string, training: Training, tested: Training) =>
    time(
      `${name}: penalty search and fit`,
      () => fitModels(workspace, training, { methods, penalty: 'auto' })[0],
      (model) => `${percent(score(workspace, model, tested).accuracy, 1)} right, penalty ${model.penalty}`,
    );

  const banking = await publicTraining('banking77_train');
  await fitAndTest('BANKING77', banking, await publicTraining('banking77_test'));
  for (const name of ['xsid_de', 'xsid_zh'] as const) {
    const table = await publicTraining(name);
    const [text, split] = table.columns as TextColumn[];
    const part = (wanted: string) =>
      pickedRows(
        { ...table, columns: [text] },
        table.rows.filter((row) => split.levels[split.codes[row]] === wanted),
      );
    await fitAndTest(name, part('valid'), part('test'));
  }

  const backlog = joined(banking, 50_000, 1);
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
  const first = await time('495 labels: fit, and score 50,000 messages', () => suggest(495, []));
  await time('500 labels: refit, and score them again', () => suggest(500, first));

  const long = joined(banking, 2000, 100);
  await time(
    '2,000 texts of 1,200 words: fit',
    () => fitModels(workspace, long, { methods, penalty }),
    ([model]) => model.stop,
  );
  printTable(results);
}
