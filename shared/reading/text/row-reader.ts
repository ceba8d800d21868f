import { limits } from '../../limits';
import { Problem } from '../../problem';
import type { Encoding } from '../../table/encodings';
import type { SheetFile } from '../file-format';
import { GridBuilder, mostRows, type Grid } from '../grid';
import type { Dialect } from './dialect';
import { decode } from './encoding';
import { lineCount, nextLineStart, withLineFeeds } from './lines';
import { delimiterOf, splitRows } from './split-rows';
import { unswallowed } from './swallowed-rows';
import { removeTextMarks } from './text-marks';

/** All that a thread needs to read any part of the file. */
export interface TextPlan extends Dialect {
  file: SheetFile;
  encoding: Encoding;
  /** Part i lies between bounds i and i + 1, and ends with a line. */
  bounds: number[];
  /** The mean length of the first rows. */
  rowBytes: number;
}

/** A part as read on the assumption that it does not start inside quotes. Its rows are numbered from 1. */
export interface ReadPart {
  grid: Grid;
  rowsSeen: number;
  lastWidth: number;
  rest: string;
}

/** Small enough that a stretch's cells die in the young generation, and in the processor's cache. */
const STRETCH_BYTES = 32_768;

/** Reads parts of a text file in order into one grid. */
export class RowReader {
  readonly grid: GridBuilder;
  /** Blank ones too, as a spreadsheet numbers them. */
  rowsSeen = 0;
  lastWidth = 0;
  /** Text that waits for the rest of its row. */
  rest = '';

  /** `bytesInAll` is how much this reader will be given, from which it foresees its rows. */
  constructor(
    private readonly plan: TextPlan,
    bytesInAll: number,
  ) {
    const rows = Math.min((1.25 * bytesInAll) / plan.rowBytes, mostRows(plan.width));
    this.grid = new GridBuilder(plan.file.name, rows);
  }

  readPart(part: number): void {
    const { file, encoding, bounds } = this.plan;
    for (let from = bounds[part]; from < bounds[part + 1];) {
      const to = Math.min(bounds[part + 1], nextLineStart(file, encoding, from + STRETCH_BYTES));
      this.take(withLineFeeds(decode(file, encoding, from, to)));
      if (this.rest.length > limits.cellCharacters + limits.lineBytes / 10) throw this.openQuote();
      from = to;
    }
  }

  addPart({ grid, rowsSeen, lastWidth, rest }: ReadPart): void {
    this.grid.addGrid(this.rowsSeen, grid);
    this.rowsSeen += rowsSeen;
    this.lastWidth = lastWidth;
    this.rest = rest;
  }

  openQuote(): Problem {
    return new Problem(
      'open-quote',
      `A cell in row ${this.rowsSeen + 1} of ${this.plan.file.name} opens with a quotation mark that never closes. ` +
        'If the file is cut off, export it again; otherwise remove that mark.',
    );
  }

  private take(lines: string): void {
    if (this.accept(this.rest + lines) === undefined) return;
    // Line by line, so that each repair parses one row again and not the whole stretch.
    for (const line of lines.split(/(?<=\n)/)) {
      let text = this.rest + line;
      for (let at = this.accept(text); at !== undefined; at = this.accept(text))
        text = this.quoteCell(text, at);
    }
  }

  /** Adds the rows, unless a stray quote (as in `"Best" buy`) has swallowed other cells: then returns where it stands. */
  private accept(text: string): number | undefined {
    const { rows, rest, strayQuotes } = splitRows(
      text,
      this.plan.separator,
      this.plan.rowBytes / this.plan.width,
    );
    const hasSwallowed = (row?: string[]) =>
      !row || row.length < this.plan.width || row.some((cell) => cell.includes('\n'));
    const stray = strayQuotes.find(({ row }) => hasSwallowed(rows[row]));
    if (stray) return stray.at;
    removeTextMarks(rows, text);
    const { separator, columns } = this.plan;
    const hasLineBreaks = text.includes('"') && lineCount(text) > rows.length + lineCount(rest);
    for (const row of rows) {
      const parted = hasLineBreaks && unswallowed(row, separator, columns);
      if (parted) for (const line of parted) this.grid.addRow(++this.rowsSeen, line);
      else this.grid.addRow(++this.rowsSeen, row);
    }
    this.lastWidth = rows.at(-1)?.length ?? this.lastWidth;
    this.rest = rest;
    return undefined;
  }

  /** Quotes the cell at `start` properly, so that its own quotes are read as text. */
  private quoteCell(text: string, start: number): string {
    const line = /[^\r\n]*/.exec(text.slice(start))?.[0] ?? '';
    const [cell] = line.split(delimiterOf(this.plan.separator), 1);
    return `${text.slice(0, start)}"${cell.replaceAll('"', '""')}"${text.slice(start + cell.length)}`;
  }
}

export function readPartAlone(plan: TextPlan, part: number): ReadPart {
  const reader = new RowReader(plan, plan.bounds[part + 1] - plan.bounds[part]);
  reader.readPart(part);
  const { rowsSeen, lastWidth, rest } = reader;
  return { grid: reader.grid.finish(), rowsSeen, lastWidth, rest };
}
