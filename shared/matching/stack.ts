import { upTo } from '../arrays/positions';
import type { Table } from '../project/table';
import type { Column } from '../table/column';
import { firstEqualRows } from '../table/equal-rows';
import type { Sheet } from '../table/sheet';
import { typeColumn } from '../table/type-column';
import { comparable, ruleForComparing } from './comparable';
import type { Versions } from './ids';
import type { SheetRows } from './overlap';
import { countPaired, type Keys, NO_ROW, pairRows, splitKeys } from './pairs';

/** The project's rows with the file's under them. */
export class Stack {
  readonly rowCount: number;
  readonly sheets: SheetRows[] = [];
  /** As they were read or, where the file is cleaned, as Data shows them. */
  readonly columns: Column[];
  private readonly all: Int32Array;
  private readonly corrected = new Map<Column, Column>();

  constructor(
    private readonly table: Table,
    readonly file: Sheet,
  ) {
    this.rowCount = table.rowCount;
    this.all = upTo(table.rowCount + file.rowNumbers.length);
    for (const { rowNumbers } of table.sheets) {
      const start = this.sheets.at(-1)?.end ?? 0;
      this.sheets.push({ start, end: start + rowNumbers.length, rowNumbers });
    }
    this.columns = file.columns.map(({ name }) => {
      const rule = ruleForComparing(table, file, name);
      const column = comparable(table, file, name, rule);
      const corrections = table.project.corrections.get(name);
      if (corrections) this.corrected.set(column, comparable(table, file, name, rule, corrections));
      return column;
    });
  }

  get ownRows(): Int32Array {
    return this.all.subarray(0, this.rowCount);
  }

  /** The file may be from before or after a cell was corrected, so a corrected row answers to both. */
  keysOf(columns: readonly Column[]): Keys {
    const { all, rowCount } = this;
    const before = firstEqualRows(columns, all);
    if (!columns.some((column) => this.corrected.has(column))) return splitKeys(before, rowCount);
    const corrected = columns.map((column) => this.corrected.get(column) ?? column);
    const now = firstEqualRows(corrected, all);
    const inFile = new Int32Array(all.length).fill(NO_ROW);
    for (let row = rowCount; row < all.length; row++) inFile[now[row]] = before[row];
    const either = before.map((key, row) => (inFile[now[row]] === NO_ROW ? key : inFile[now[row]]));
    const paired = (keys: Int32Array) => countPaired(pairRows(splitKeys(keys, rowCount)));
    return splitKeys(paired(either) >= paired(before) ? either : before, rowCount);
  }

  /** A file may hold a column as it was read, as it was corrected, or under its categories' new names. */
  versionsOf(column: Column): Versions {
    const { table, file } = this;
    const { name } = column;
    const rule = table.rule(name);
    const renamed = rule.renames?.length
      ? typeColumn(name, [...table.sheets, file], rule, table.project.corrections.get(name)).column
      : undefined;
    return [column, ...[this.corrected.get(column), renamed].filter((other) => other !== undefined)];
  }
}
