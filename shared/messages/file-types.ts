import type { FileFilter } from './host';

const sheets = ['csv', 'tsv', 'txt', 'tab', 'xlsx', 'xlsm', 'xlsb', 'xls', 'ods', 'sav', 'zsav', 'dta'];

/** The extensions that an Open dialog offers. */
export const openExtensions: Record<FileFilter, string[]> = {
  sheet: sheets,
  'sheet-or-project': [...sheets, 'pigeonhole'],
};
