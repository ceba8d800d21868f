import type { Grid } from '../grid';

/** The first column of a merged range, with the sheet's own row numbers. */
export interface Merge {
  position: number;
  firstRow: number;
  lastRow: number;
}

export interface Worksheet {
  grid: Grid;
  merges: Merge[];
}

export interface Workbook {
  /** Chart sheets are not among them. */
  sheets: { name: string; isHidden: boolean }[];
  countsFrom1904: boolean;
  /** With `previewRows`, the reader may stop after that many. */
  read(name: string, previewRows?: number): Promise<Worksheet>;
}
