import { type Command, InvalidArgumentError, Option } from 'commander';
import { lowerCaseName } from '@shared/evaluation/methods';
import { methods } from '@shared/model/model';
import { Problem } from '@shared/problem';
import { addExportOptions, columnForEachOption, type ExportOptions } from './export-options';
import { columnOption, dateOrderOption, jsonOption } from './options';
import { addReadingOptions } from './reading';
import type { FileOptions } from './scored-file';

export interface PredictOptions extends ExportOptions, FileOptions {
  encoder?: string;
  cleaned?: boolean;
  method?: string;
  fillIn?: number | 'all';
  probabilities: boolean;
  reasons?: boolean;
  columnForEach?: boolean;
  json?: boolean;
}

function parseFillIn(text: string): number | 'all' {
  if (text === 'all') return text;
  const share = Number(`${text.replace(/%$/, '')}e-2`);
  if (share >= 0.1 && share < 1) return share;
  throw new InvalidArgumentError('Give a percentage from 10 to below 100, such as 95, or "all".');
}

export function addPredictOptions(command: Command): Command {
  return addReadingOptions(addExportOptions(command))
    .option('--cleaned', 'write the cells as Data shows them, and omit left-out rows')
    .addOption(
      new Option('--method <name>', "which model answers (default: the project's chosen one)").choices(
        methods.map(lowerCaseName),
      ),
    )
    .addOption(columnOption())
    .addOption(dateOrderOption())
    .option(
      '--fill-in <percent>',
      'fill in only as many rows as can be this often right, or "all" (default: as set in the project)',
      parseFillIn,
    )
    .option('--no-probabilities', "leave out each category's probability")
    .option('--reasons', 'add each row’s three main reasons')
    .addOption(columnForEachOption())
    .addOption(jsonOption());
}

export function refuseIdleOptions(options: PredictOptions): void {
  if (options.json && options.out === undefined && (options.cleaned ?? options.markLeftOut))
    throw new Problem(
      'no-destination',
      'The JSON holds no cells to clean. Add --out FILE, or leave out --json.',
    );
}
