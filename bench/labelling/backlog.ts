/** A public table as an unlabelled backlog. Its true labels stand in for the person, who works the real queues. */
import { readFileSync } from 'node:fs';
import { decider } from '@shared/evaluation/decision';
import { defaultFitSettings } from '@shared/project/schemas/fit-settings';
import { categoryInWords } from '@shared/sample/texts';
import { sampleOf } from '@shared/sample/sample';
import { createWorkspace, type Workspace } from '@shared/kernel/workspace';
import { addCategories, newLabelColumn } from '@shared/labelling/category-edits';
import { checkStates } from '@shared/sample/fair-set';
import { giveLabels } from '@shared/labelling/give';
import { suggestRequest } from '@shared/labelling/learning/request';
import { suggest, SUGGESTED } from '@shared/labelling/learning/suggest';
import { nextRows } from '@shared/labelling/queues/next-rows';
import type { Queue } from '@shared/labelling/queues/queue';
import type { QueueState } from '@shared/labelling/queues/queue-rows';
import { fitModels } from '@shared/model/fit';
import type { Model } from '@shared/model/model';
import { fixedPenalty } from '@shared/model/penalty';
import { predictProbabilities } from '@shared/model/predict';
import type { Training } from '@shared/model/training';
import { applyChanges, type Change, setEntries, setValue } from '@shared/project/change';
import { newProject } from '@shared/project/project';
import { Table } from '@shared/project/table';
import { seededRandom, shuffle } from '@shared/random/random';
import { readSheet } from '@shared/reading/read-sheet';
import type { Sheet } from '@shared/table/sheet';
import { dataFile } from '../frame/files';
import { readTexts } from '../frame/read-texts';
import { type TableName, trainingIn } from '../frame/tables';

const TEST_SHARE = 0.25;
const TARGET = 'given label';

interface Source {
  sheet: Sheet;
  truth: Training;
  /** The rows from here on are the test rows. Without it, each seed takes a random quarter. */
  firstTestRow?: number;
}

const bytesOf = (name: TableName) => readFileSync(dataFile(`${name}.csv`));

export async function sourceOf(name: TableName, test?: TableName): Promise<Source> {
  const own = await readSheet({ name: `${name}.csv`, bytes: bytesOf(name) });
  if (!test) return { sheet: own, truth: trainingIn(name, own) };
  const testRows = bytesOf(test).subarray(bytesOf(test).indexOf('\n') + 1);
  const sheet = await readSheet({ name: `${name}.csv`, bytes: Buffer.concat([bytesOf(name), testRows]) });
  return { sheet, truth: trainingIn(name, sheet), firstTestRow: own.rowNumbers.length };
}

/** One that knows the meaning of the table's texts and of its categories' names. */
export async function workspaceFor({ truth }: Source): Promise<Workspace> {
  const texts = truth.columns.flatMap((column) => (column.kind === 'text' ? column.levels : []));
  if (texts.length === 0) return createWorkspace();
  return readTexts(createWorkspace(), [...texts, ...truth.classes.map((name) => categoryInWords(name))]);
}

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The cases whose table one of `only` names, or all. */
export const chosen = <Case extends { name: string }>(cases: Case[], only: string[]): Case[] =>
  cases.filter(({ name }) => only.length === 0 || only.some((word) => name.includes(word)));

export class Backlog {
  table: Table;
  labels = 0;
  private sinceRandom = 0;
  private models: Model[] = [];
  private readonly truth: Training;
  /** Left out of the project, so that no queue offers them. */
  private readonly testRows: Int32Array;

  constructor(
    private readonly workspace: Workspace,
    { sheet, truth, firstTestRow }: Source,
    seed: number,
  ) {
    this.truth = truth;
    this.testRows =
      firstTestRow !== undefined
        ? truth.rows.slice(firstTestRow)
        : shuffle(truth.rows.slice(), seededRandom(seed)).slice(0, TEST_SHARE * truth.rows.length);
    // The random order follows from the row numbers, so each seed gets its own.
    const rowNumbers = sheet.rowNumbers.map((number) => number + seed * sheet.rowNumbers.length);
    this.table = new Table(newProject({ ...sheet, rowNumbers }));
    const ticked = { target: TARGET, columns: truth.columns.map(({ name }) => name) };
    this.apply([
      ...newLabelColumn(this.table, TARGET, []).changes,
      setEntries(
        'columnRules',
        truth.columns.map(({ name, kind }) => [name, { kind }]),
      ),
      setEntries(
        'leftOut',
        Array.from(this.testRows, (row) => [row, true]),
      ),
      setValue('fitSettings', { ...defaultFitSettings, ticked }),
    ]);
  }

  /** Goes on until there are `total` labels, with a refit after every `batch` of them. */
  label(queue: Queue, total: number, batch = total): void {
    while (this.labels < total) {
      const count = Math.min(batch, total - this.labels);
      const { sinceRandom } = this;
      const queueState = this.queueState(queue);
      if (queue.kind === 'useful' || queue.kind === 'more')
        queueState.suggestions = suggest(this.workspace, suggestRequest(queueState, count, false));
      const queued = nextRows(queueState, { count, except: [], sinceRandom });
      if (queued.length === 0) throw new Error(`The queue ended after ${this.labels} labels.`);
      for (const origin of new Set(queued.map(({ origin }) => origin))) {
        const rows = queued.filter((card) => card.origin === origin);
        const labels = rows.map(({ row }) => [row, this.truth.classes[this.truth.labels[row]]] as const);
        this.apply(giveLabels(this.table, labels, origin).changes);
      }
      for (const { origin } of queued) this.sinceRandom = origin === 'random' ? 0 : this.sinceRandom + 1;
      this.labels += queued.length;
    }
  }

  /** Of the model, on the test rows. For texts it is the one that Compare fits by default. */
  accuracy(penaltyFor: (training: Training) => number | 'auto' = fixedPenalty): number {
    const { workspace, truth, testRows } = this;
    const { training } = sampleOf(this.table);
    const penalty = training.texts ? 'auto' : penaltyFor(training);
    this.models = fitModels(workspace, training, { methods: ['multinomial'], penalty, start: this.models });
    const probabilities = predictProbabilities(workspace, this.models[0], training.columns, testRows);
    const { classes } = training;
    const decide = decider({ kind: 'likeliest' }, classes.length);
    const isRight = (row: number, at: number) =>
      classes[decide(probabilities, at * classes.length)] === truth.classes[truth.labels[row]];
    return testRows.filter(isRight).length / testRows.length;
  }

  addCategories(names: readonly string[]): void {
    this.apply(addCategories(this.table, names).changes);
  }

  /** The share of the test rows whose card would suggest their category. */
  suggestedRight(): number {
    const { workspace, truth, testRows } = this;
    const request = suggestRequest(this.queueState({ kind: 'useful' }), 0, false);
    const training = { ...request.training, columns: truth.columns };
    const { classes, ranked } = suggest(workspace, { ...request, training, pool: testRows, open: 0 });
    const isRight = (row: number, at: number) =>
      classes[ranked?.likeliest[at * SUGGESTED] ?? -1] === truth.classes[truth.labels[row]];
    return testRows.filter(isRight).length / testRows.length;
  }

  private queueState(queue: Queue): QueueState {
    const { table } = this;
    return {
      table,
      states: checkStates(table),
      queue,
      after: -1,
      suggestions: null,
      suspects: null,
      sent: new Int32Array(),
    };
  }

  private apply(changes: Change[]): void {
    this.table = new Table(applyChanges(this.table.project, changes).project, this.table);
  }
}
