/** An export as CSV in UTF-8. */
import { type DecimalMark, otherMark, parseNumber } from '../table/numbers';
import { decimalsOf, decimalText, formOf, forms, hasManyDigits } from '../table/plain-decimal';
import type { ExportedCells } from './cells';
import { type BlockColumn, type Content, PROBABILITY_DECIMALS } from './content';
import { CsvBytes } from './csv-bytes';
import type { CsvFormat } from './format';

const [LINE_FEED, RETURN, QUOTE, COMMA, POINT] = [10, 13, 34, 44, 46];

/** Without it Excel takes UTF-8 for the local code page, and garbles every accent. */
export const BYTE_ORDER_MARK = Uint8Array.of(0xef, 0xbb, 0xbf);

/** A block may be a single row, and each piece costs a write to the disk. */
const PIECE_BYTES = 1 << 16;

const withOtherMarks = (text: string) => text.replace(/[.,]/g, (mark) => otherMark(mark as DecimalMark));

class CsvWriter {
  readonly out = new CsvBytes();
  private readonly separator: number;
  private readonly mark: number;

  constructor(format: CsvFormat) {
    this.separator = format.separator.charCodeAt(0);
    this.mark = format.decimalMark.charCodeAt(0);
  }

  header(names: readonly string[]): void {
    names.forEach((name, at) => {
      if (at > 0) this.out.byte(this.separator);
      this.out.text(name);
    });
    this.endLine();
  }

  row(columns: readonly BlockColumn[], row: number): void {
    for (let at = 0; at < columns.length; at++) {
      if (at > 0) this.out.byte(this.separator);
      const column = columns[at];
      if ('probabilities' in column)
        this.decimal(column.probabilities[column.first + row * column.step], PROBABILITY_DECIMALS, this.mark);
      else this.cell(column, row);
    }
    this.endLine();
  }

  /** As typed, except under decimal commas: a spreadsheet that expects those would take 3.5 for a date. */
  private cell(cells: ExportedCells, row: number): void {
    const swapsMarks = cells.mark === '.' && this.mark === COMMA;
    const value = cells.numbers === null ? NaN : cells.numbers[row];
    const code = cells.codes[row];
    if (Number.isNaN(value)) this.text(cells.texts[code], swapsMarks);
    else if (formOf(code) === forms.native || hasManyDigits(code)) this.longNumber(value, code, swapsMarks);
    else this.plainNumber(value, code, swapsMarks);
  }

  /** It may still be a number, such as $1,200.50. */
  private text(text: string, swapsMarks: boolean): void {
    const isSwapped = swapsMarks && !Number.isNaN(parseNumber(text, '.'));
    this.out.text(isSwapped ? withOtherMarks(text) : text);
  }

  /** One that may have more digits than `decimal` can write. */
  private longNumber(value: number, spelling: number, swapsMarks: boolean): void {
    const text = decimalText(value, spelling);
    const wantsComma = swapsMarks || (formOf(spelling) === forms.native && this.mark === COMMA);
    const figure = wantsComma ? text.replace('.', ',') : text;
    if (this.separator === COMMA && figure.includes(',')) this.out.text(figure);
    else this.out.ascii(figure);
  }

  private plainNumber(value: number, spelling: number, swapsMarks: boolean): void {
    const form = formOf(spelling);
    // The comma of 1,234 groups thousands where decimals have a point, so a swap turns it into a point.
    const hasComma = form === forms.comma || (form === forms.unclearComma ? !swapsMarks : swapsMarks);
    this.decimal(value, decimalsOf(spelling), hasComma ? COMMA : POINT);
  }

  private decimal(value: number, decimals: number, mark: number): void {
    const isQuoted = mark === this.separator && decimals > 0;
    if (isQuoted) this.out.byte(QUOTE);
    this.out.decimal(value, decimals, mark);
    if (isQuoted) this.out.byte(QUOTE);
  }

  private endLine(): void {
    this.out.byte(RETURN);
    this.out.byte(LINE_FEED);
  }
}

export function* csvPieces({ names, blocks }: Content, format: CsvFormat): Generator<Uint8Array> {
  const writer = new CsvWriter(format);
  writer.header(names);
  for (const { rows, columns } of blocks) {
    for (const row of rows) writer.row(columns, row);
    if (writer.out.length >= PIECE_BYTES) yield writer.out.take();
  }
  yield writer.out.take();
}
