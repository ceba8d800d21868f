import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Fit } from '@shared/evaluation/fits/fit';
import type { ExportFormat } from '@shared/export/format';
import type { Method } from '@shared/model/model';
import type { GivenNames } from '@shared/prediction/file/matching';
import { Problem } from '@shared/problem';
import { type DateOrder, dateOrders } from '@shared/table/dates';
import { listed, quoted } from '@shared/words/format';
import { jsonOption, repeatable, sheetOption } from './options';

export interface PredictOptions {
  out?: string;
  method?: 'multinomial' | 'one-vs-rest';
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
      new Option('--method <name>', "which model answers (default: the project's chosen one)").choices([
        'multinomial',
        'one-vs-rest',
      ]),
    )
    .addOption(sheetOption())
    .option(
      '--column <column=name>',
      'the name that a column has in the file; an empty name takes it as blank; repeatable',
      repeatable(String),
    )
    .addOption(
      new Option('--date-order <order>', 'for dates that could be read either way').choices(dateOrders),
    )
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

export const methodOf = (name: NonNullable<PredictOptions['method']>): Method =>
  name === 'one-vs-rest' ? 'oneVsRest' : name;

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

/** Either name may hold "=", so the split is after the longest of the model's columns that the text starts with. */
export function givenNames({ features, target }: Fit, pairs: readonly string[] = []): GivenNames {
  const columns = [...features, target].sort((a, b) => b.length - a.length);
  return new Map(
    pairs.map((pair) => {
      const column = columns.find((name) => pair.startsWith(`${name}=`));
      if (column !== undefined) return [column, pair.slice(column.length + 1) || null];
      throw new Problem(
        'unknown-column',
        `Write --column COLUMN=NAME, where COLUMN is one of the model's: ${listed([...features, target].map(quoted), 12)}.`,
      );
    }),
  );
}
