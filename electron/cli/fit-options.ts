/** The options of `pigeonhole fit`, and the settings that they stand for. */
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type FitSettings, MOST_FOLDS, type Test } from '@shared/project/schemas/fit-settings';
import { lowerCaseName, methodsCalled } from '@shared/evaluation/methods';
import { type Method, methods } from '@shared/model/model';
import type { Table } from '@shared/project/table';
import { areEvidentCounts } from '@shared/sample/evident-counts';
import { NEWEST_SHARE } from '@shared/sample/newest';
import { columnOption, jsonOption, repeatable, wholeNumber } from './options';
import { addColumnOptions, type ColumnOptions } from './column-options';
import { overwriteOption } from './overwrite';
import { addReadingOptions, type ReadingOptions } from './reading';

const EVERY_METHOD = 'both';
const NEWEST_PERCENT = 100 * NEWEST_SHARE;

export interface FitOptions extends ReadingOptions, ColumnOptions {
  target?: string;
  several?: string;
  feature?: string[];
  weight?: string | false;
  surveyWeights?: boolean;
  countWeights?: boolean;
  group?: string;
  plain?: boolean;
  encoder?: string;
  penalty?: FitSettings['penalty'];
  method: string;
  folds?: number;
  split?: number;
  newest?: string;
  lastFile?: boolean;
  test?: string;
  column?: string[];
  seed?: number;
  equalImportance?: boolean;
  save?: string;
  overwrite?: boolean;
  use?: boolean;
  json?: boolean;
}

function parsePenalty(text: string): FitSettings['penalty'] {
  if (text === 'auto') return text;
  const value = text.trim() === '' ? NaN : Number(text);
  if (value >= 0 && value < Infinity) return value;
  throw new InvalidArgumentError('Give auto, or a number of 0 or more.');
}

function parseSeparator(text: string): string {
  if (text !== '') return text.trim() || text;
  throw new InvalidArgumentError('Give the sign between the categories, such as ";".');
}

function parseFolds(text: string): number {
  const folds = /^\d+$/.test(text) ? Number(text) : NaN;
  if (folds === 0 || (folds >= 2 && folds <= MOST_FOLDS)) return folds;
  throw new InvalidArgumentError(
    `Give a whole number from 2 to ${MOST_FOLDS}, or 0 for no held-out scoring.`,
  );
}

export const addFitOptions = (command: Command): Command =>
  addColumnOptions(addReadingOptions(command))
    .option('--target <column>', 'the column to predict; rows where it is blank are unlabelled')
    .option(
      '--several <separator>',
      'the target’s cells hold several categories, with this between them',
      parseSeparator,
    )
    .option(
      '--feature <column>',
      'a column to learn from; repeatable (default: those that the window would tick)',
      repeatable(String),
    )
    .option('--weight <column>', 'how many times each row stands, or its survey weight')
    .option('--no-weight', 'weigh no row, whatever the file or the project says')
    .option('--survey-weights', 'take whole-number weights as survey weights too')
    .addOption(new Option('--count-weights', 'take them as counts of rows').conflicts('surveyWeights'))
    .option('--group <column>', 'hold out together the rows that share this column’s value')
    .option('--plain', 'the textbook model: straight lines, words alone, and no column dropped')
    .option('--no-plain', 'the automatic model, for a project that was set to plain')
    .option('--penalty <auto|number>', 'the ridge penalty, 1/C in scikit-learn (default: auto)', parsePenalty)
    .addOption(
      new Option('--method <name>', 'what to fit')
        .choices([EVERY_METHOD, ...methods.map(lowerCaseName)])
        .default(EVERY_METHOD),
    )
    .addOption(
      new Option('--folds <n>', 'test in so many folds; 0 skips the test (default: 5)')
        .argParser(parseFolds)
        .conflicts(['split', 'newest', 'test']),
    )
    .option(
      '--split <percent>',
      'test on one split that holds out this share of the rows',
      wholeNumber(5, 95),
    )
    .option(
      '--newest <column>',
      `test on the newest rows by this date column (${NEWEST_PERCENT}%, or --split)`,
    )
    .addOption(
      new Option('--last-file', 'test on the rows that were added to the project last').conflicts([
        'folds',
        'split',
        'newest',
        'test',
      ]),
    )
    .addOption(new Option('--test <file>', 'test on a separate file').conflicts(['split', 'newest']))
    .addOption(columnOption())
    .option(
      '--seed <n>',
      'decides which rows are held out together (default: 1)',
      wholeNumber(0, 2 ** 31 - 1),
    )
    .option('--equal-importance', 'treat rare categories as equally important')
    .option('--save <project>', 'write a .pigeonhole file that the window opens')
    .addOption(overwriteOption())
    .option('--use', 'when fitting a project again, put the new model into use and save the project')
    .addOption(jsonOption());

export const chosenMethods = ({ method }: FitOptions): readonly Method[] =>
  method === EVERY_METHOD ? methods : methodsCalled(method);

function testOf({ folds, split, newest, lastFile, test }: FitOptions): Test | undefined {
  if (lastFile) return { kind: 'last-file' };
  if (test !== undefined) return { kind: 'file' };
  if (newest !== undefined) return { kind: 'newest', column: newest, share: (split ?? NEWEST_PERCENT) / 100 };
  if (split !== undefined) return { kind: 'split', share: split / 100 };
  if (folds !== undefined) return folds === 0 ? { kind: 'none' } : { kind: 'folds', folds };
}

export function settingsOf(table: Table, target: string, options: FitOptions): FitSettings {
  const before = table.project.fitSettings;
  const weight = options.weight === false ? null : (options.weight ?? before.weight);
  const areCounts = weight === before.weight ? before.countWeights : areEvidentCounts(table, weight);
  return {
    ticked: options.feature ? { target, columns: options.feature } : before.ticked,
    weight,
    surveyWeights: options.surveyWeights ?? (before.surveyWeights && !options.countWeights),
    countWeights: options.countWeights ?? areCounts,
    group: options.group ?? before.group,
    plain: options.plain ?? before.plain,
    penalty: options.penalty ?? before.penalty,
    test: testOf(options) ?? before.test,
    seed: options.seed ?? before.seed,
    equalImportance: options.equalImportance ?? before.equalImportance,
  };
}

/** The options with each column named as the sheet spells it. Case and spacing may differ where that is unique. */
export function withSheetNames(table: Table, options: FitOptions): FitOptions {
  const spelled = (name: string) => table.spelled(name);
  const ifGiven = (name?: string) => (name === undefined ? name : spelled(name));
  return {
    ...options,
    target: ifGiven(options.target),
    weight: options.weight !== false && ifGiven(options.weight),
    group: ifGiven(options.group),
    newest: ifGiven(options.newest),
    feature: options.feature?.map(spelled),
  };
}
