/** A worksheet's rows as XML. The libraries build strings or objects for each cell, which takes a minute for a million rows. */
import { DAY_MS, SERIAL_EPOCH } from '../table/dates';
import { decimalsOf, formOf, forms, hasManyDigits } from '../table/plain-decimal';
import { columnLetters } from '../reading/grid';
import { ByteWriter } from './byte-writer';
import type { ExportedCells } from './cells';
import { type BlockColumn, PROBABILITY_DECIMALS } from './content';
import { byCode, type CellValue, escaped, valueOf } from './xlsx-values';

/** Its place among the workbook's cell formats. */
const DATE_STYLE = 1;

const POINT = 46;
/** In a column with more different texts than this, few recur. */
const MOST_REMEMBERED = 10_000;

const encoder = new TextEncoder();
const [NUMBER_START, NUMBER_END] = [encoder.encode('"><v>'), encoder.encode('</v></c>')];

const entities: Record<string, string | undefined> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
/** XML forbids most control characters, and would read a return as a line feed. */
const xmlText = (text: string): string =>
  text.replace(/[&<>]|[^\t\n -\uffff]/g, (sign) => entities[sign] ?? byCode(sign));

/** All of a cell that follows its reference. Empty for an empty cell, which is not written. */
function cellEnd(value: CellValue): string {
  if (value === null) return '';
  if (typeof value === 'number') return Number.isFinite(value) ? `"><v>${value}</v></c>` : '';
  if (value instanceof Date)
    return `" s="${DATE_STYLE}"><v>${value.getTime() / DAY_MS - SERIAL_EPOCH}</v></c>`;
  const keepsSpaces = /^ | $|[\t\n]/.test(value) ? ' xml:space="preserve"' : '';
  return `" t="inlineStr"><is><t${keepsSpaces}>${xmlText(value)}</t></is></c>`;
}

export class RowWriter {
  readonly out = new ByteWriter();
  /** Of each column: `<c r="AB`. */
  private readonly cellStarts: Uint8Array[];
  private rowDigits = new Uint8Array();
  private columns: readonly BlockColumn[] = [];
  /** By column, then by the code of a text. */
  private remembered: ((Uint8Array | undefined)[] | null)[] = [];

  constructor(private readonly names: readonly string[]) {
    this.cellStarts = names.map((_, position) => encoder.encode(`<c r="${columnLetters(position)}`));
  }

  header(): void {
    this.startRow(1);
    this.names.forEach((name, position) => this.cell(position, cellEnd(escaped(name))));
    this.out.ascii('</row>');
  }

  /** The rows that follow are of this block. */
  startBlock(columns: readonly BlockColumn[]): void {
    this.columns = columns;
    this.remembered = columns.map((column) =>
      'texts' in column && column.texts.length <= MOST_REMEMBERED ? [] : null,
    );
  }

  /** The block's `row`, as row `number` of the worksheet. */
  row(row: number, number: number): void {
    const { columns } = this;
    this.startRow(number);
    for (let position = 0; position < columns.length; position++) {
      const column = columns[position];
      if ('probabilities' in column) {
        const probability = column.probabilities[column.first + row * column.step];
        if (Number.isFinite(probability)) this.decimalCell(position, probability, PROBABILITY_DECIMALS);
      } else if (column.numbers === null || Number.isNaN(column.numbers[row]))
        this.textCell(position, column, row);
      else this.numberCell(position, column, row, column.numbers[row]);
    }
    this.out.ascii('</row>');
  }

  private startRow(number: number): void {
    const digits = String(number);
    if (digits.length !== this.rowDigits.length) this.rowDigits = new Uint8Array(digits.length);
    for (let at = 0; at < digits.length; at++) this.rowDigits[at] = digits.charCodeAt(at);
    this.out.ascii(`<row r="${digits}">`);
  }

  private startCell(position: number): void {
    this.out.copy(this.cellStarts[position]);
    this.out.copy(this.rowDigits);
  }

  private cell(position: number, end: string): void {
    if (end === '') return;
    this.startCell(position);
    this.out.utf8(end);
  }

  private textCell(position: number, column: ExportedCells, row: number): void {
    const remembered = this.remembered[position];
    if (!remembered) return this.cell(position, cellEnd(valueOf(column, row)));
    const end = (remembered[column.codes[row]] ??= encoder.encode(cellEnd(valueOf(column, row))));
    if (end.length === 0) return;
    this.startCell(position);
    this.out.copy(end);
  }

  private numberCell(position: number, column: ExportedCells, row: number, stored: number): void {
    const value = valueOf(column, row);
    const spelling = column.codes[row];
    if (value === stored && formOf(spelling) !== forms.native && !hasManyDigits(spelling))
      this.decimalCell(position, stored, decimalsOf(spelling));
    else this.cell(position, cellEnd(value));
  }

  private decimalCell(position: number, value: number, decimals: number): void {
    this.startCell(position);
    this.out.copy(NUMBER_START);
    // Adding 0 turns -0 into 0.
    this.out.decimal(value + 0, decimals, POINT);
    this.out.copy(NUMBER_END);
  }
}
