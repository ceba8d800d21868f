/** Rows that are identical in every column on the card, and so can be labelled together. */
import { upTo } from '../arrays/positions';
import type { Table } from '../project/table';
import type { Column } from '../table/column';
import { firstEqualRows } from '../table/equal-rows';
import { cardColumns } from './card-columns';

export function comparedColumns(table: Table): Column[] {
  const columns = cardColumns(table).map((name) => table.column(name));
  const telling = columns.filter(({ kind }) => kind !== 'id');
  return telling.length > 0 ? telling : columns;
}

export class IdenticalRows {
  /** By row: the first row that is identical to it. */
  readonly first: Int32Array;
  /** By row: the next identical row, or 0 after the last. */
  private readonly next: Int32Array;

  constructor(columns: readonly Column[], rowCount: number) {
    const rows = upTo(rowCount);
    this.first = columns.length > 0 ? firstEqualRows(columns, rows) : rows;
    this.next = new Int32Array(rowCount);
    const last = new Int32Array(rowCount);
    this.first.forEach((first, row) => {
      if (row !== first) this.next[last[first]] = row;
      last[first] = row;
    });
  }

  /** The other rows like `row` that `keep` accepts. */
  of(row: number, keep: (row: number) => boolean): number[] {
    const identical: number[] = [];
    let other = this.first[row];
    do if (other !== row && keep(other)) identical.push(other);
    while ((other = this.next[other]) !== 0);
    return identical;
  }
}
