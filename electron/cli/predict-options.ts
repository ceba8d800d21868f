import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ExportFormat } from '@shared/export/format';
import { lowerCaseName } from '@shared/evaluation/methods';
import { methods } from '@shared/model/model';
import { Problem } from '@shared/problem';
import type { DateOrder } from '@shared/table/dates';
import { columnOption, dateOrderOption, jsonOption, sheetOption } from './options';

export interface PredictOptions {
  out?: string;
  method?: string;
  sheet?: string;
  column?: string[];
  dateOrder?: DateOrder;
  fillIn?: number | 'all';
  semicolons?: boolean;
  decimalComma?: boolean;
  probabilities: boolean;
  json?: boolean;
}

function parseFillIn(text: string): number | 'all' {
  if (text === 'all') return text;
  const share = Number(`${text.replace(/%$/, '')}e-2`);
  if (share >= 0.1 && share < 1) return share;
  throw new InvalidArgumentError('Give a percentage from 10 to below 100, such as 95, or "all".');
}

export function addPredictOptions(command: Command): Command {
  return command
    .option(
      '--out <file>',
      'write to this file, as a workbook if it ends in .xlsx (default: standard output)',
    )
    .addOption(
      new Option('--method <name>', "which model answers (default: the project's chosen one)").choices(
        methods.map(lowerCaseName),
      ),
    )
    .addOption(sheetOption())
    .addOption(columnOption())
    .addOption(dateOrderOption())
    .option(
      '--fill-in <percent>',
      'fill in only as many rows as can be this often right, or "all" (default: as set in the project)',
      parseFillIn,
    )
    .option('--semicolons', 'separate cells by semicolons')
    .option('--decimal-comma', 'write numbers with a decimal comma')
    .option('--no-probabilities', "leave out each category's probability")
    .addOption(jsonOption());
}

/** Also refuses options that would have no effect. */
export function formatOf(options: PredictOptions, hasFile: boolean): ExportFormat {
  const { out = '', semicolons, decimalComma } = options;
  if (!hasFile && (options.sheet ?? options.column ?? options.dateOrder) !== undefined)
    throw new Problem(
      'no-file-to-score',
      '--sheet, --column and --date-order are for a file to score. Name one after the project.',
    );
  if (/\.(?:xls[bm]?|ods|pigeonhole)$/i.test(out))
    throw new Problem(
      'unknown-format',
      'Predictions are written as CSV or xlsx. Give --out a name that ends in .csv or .xlsx.',
    );
  if (!/\.xlsx$/i.test(out))
    return { type: 'csv', separator: semicolons ? ';' : ',', decimalMark: decimalComma ? ',' : '.' };
  if (semicolons ?? decimalComma)
    throw new Problem(
      'not-for-xlsx',
      'A workbook has no separator or decimal mark. Leave out --semicolons and --decimal-comma.',
    );
  return { type: 'xlsx' };
}
