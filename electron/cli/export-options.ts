/** The options of the subcommands that write rows. */
import { type Command, Option } from 'commander';
import type { Cleaning, ExportFormat } from '@shared/export/format';
import { Problem } from '@shared/problem';

export interface ExportOptions {
  out?: string;
  semicolons?: boolean;
  decimalComma?: boolean;
  markLeftOut?: boolean;
}

export function addExportOptions(command: Command): Command {
  return command
    .option(
      '--out <file>',
      'write to this file, as a workbook if it ends in .xlsx (default: standard output)',
    )
    .option('--semicolons', 'separate cells by semicolons')
    .option('--decimal-comma', 'write numbers with a decimal comma')
    .option('--mark-left-out', 'write the cleaned sheet with its left-out rows, marked in a column');
}

export const columnForEachOption = (): Option =>
  new Option('--column-for-each', 'where a row can have several categories, write a 1/0 column for each');

export const cleaningOf = ({ markLeftOut }: ExportOptions): Cleaning => ({
  leftOut: markLeftOut ? 'mark' : 'omit',
});

export function formatOf({ out = '', semicolons, decimalComma }: ExportOptions): ExportFormat {
  if (/\.(?:xls[bm]?|ods|z?sav|dta|pigeonhole)$/i.test(out))
    throw new Problem(
      'unknown-format',
      'Rows are written as CSV or xlsx. Give --out a name that ends in .csv or .xlsx.',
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
