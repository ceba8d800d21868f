import { sum } from '../sum';
import { codeArray, type Cells, type Codes } from './cells';
import { FORM_COUNT, forms } from './plain-decimal';
import { NOT_PLAIN, scanDecimal } from './scan-decimal';
import { sharedArray } from './shared-arrays';
import { BATCH, TextIndex } from './text-index';

/** The index of so few stays in the processor's cache. Past that, texts are looked up a batch at a time. */
const FEW_TEXTS = 4096;

/** Fills one column from the top down, and keeps its tallies. A row that is never set is empty. */
export class CellsBuilder {
  private codes: Codes;
  private largestCode = 0xff;
  private numbers: Float64Array | null = null;
  /** `numbers` is set up to this row. Past it lie pages that were never touched and cost no memory. */
  private numbersEnd = 0;
  private readonly scanned = new Float64Array(1);
  private readonly index = new TextIndex();
  /** Texts that have yet to get their codes, and their rows. */
  private waitingTexts: string[] = [];
  private waitingRows: number[] = [];
  /** That of the empty cell is worked out at the end. */
  private textCounts = new Int32Array(4);
  private readonly formCounts = new Int32Array(FORM_COUNT);

  constructor(capacity: number) {
    this.codes = codeArray(0, capacity);
    this.index.codeOf('');
  }

  /** Makes room for this many rows. */
  reserve(capacity: number): void {
    this.moveCodes(capacity);
    if (!this.numbers) return;
    const numbers = sharedArray(Float64Array, capacity);
    numbers.set(this.numbers.subarray(0, this.numbersEnd));
    this.numbers = numbers;
  }

  get textCount(): number {
    this.setWaiting();
    return this.index.texts.length;
  }

  setText(row: number, text: string): void {
    const spelling = scanDecimal(text, this.scanned, 0);
    if (spelling !== NOT_PLAIN) this.setNumber(row, this.scanned[0], spelling);
    else if (this.index.texts.length < FEW_TEXTS) this.setTextCode(row, this.index.codeOf(text));
    else {
      this.waitingRows.push(row);
      if (this.waitingTexts.push(text) === BATCH) this.setWaiting();
    }
  }

  setNumber(row: number, value: number, spelling: number = forms.native): void {
    const numbers = row === this.numbersEnd && this.numbers !== null ? this.numbers : this.numbersUpTo(row);
    numbers[row] = value;
    this.numbersEnd = row + 1;
    this.formCounts[spelling & (FORM_COUNT - 1)]++;
    this.setCode(row, spelling);
  }

  /** Sets the rows from `start` on. */
  setCells(start: number, { numbers, codes, texts, textCounts, formCounts }: Cells): void {
    this.setWaiting();
    const ownCodes = this.index.codesOf(texts);
    for (let code = 1; code < texts.length; code++) this.count(ownCodes[code], textCounts[code]);
    formCounts.forEach((count, form) => (this.formCounts[form] += count));
    if (numbers) {
      this.numbersUpTo(start).set(numbers, start);
      this.numbersEnd = start + numbers.length;
    }
    if (texts.length === 1 && codes.BYTES_PER_ELEMENT <= this.codes.BYTES_PER_ELEMENT) {
      this.codes.set(codes, start);
      return;
    }
    for (let row = 0; row < codes.length; row++) {
      this.setCode(
        start + row,
        numbers === null || Number.isNaN(numbers[row]) ? ownCodes[codes[row]] : codes[row],
      );
    }
  }

  finish(rows: number): Cells {
    this.setWaiting();
    const numbers = this.numbers && this.numbersUpTo(rows).subarray(0, rows);
    const { formCounts } = this;
    const textCounts = this.textCounts.slice(0, this.textCount);
    textCounts[0] += rows - sum(textCounts) - sum(formCounts);
    return { numbers, codes: this.codes.subarray(0, rows), texts: this.index.texts, textCounts, formCounts };
  }

  private setWaiting(): void {
    const { waitingTexts, waitingRows } = this;
    if (waitingTexts.length === 0) return;
    const codes = this.index.codesOf(waitingTexts);
    for (let at = 0; at < codes.length; at++) this.setTextCode(waitingRows[at], codes[at]);
    [this.waitingTexts, this.waitingRows] = [[], []];
  }

  private setTextCode(row: number, code: number): void {
    this.count(code, 1);
    this.setCode(row, code);
  }

  private count(code: number, rows: number): void {
    if (code >= this.textCounts.length) {
      const counts = new Int32Array(2 * this.index.texts.length);
      counts.set(this.textCounts);
      this.textCounts = counts;
    }
    this.textCounts[code] += rows;
  }

  private setCode(row: number, code: number): void {
    if (code > this.largestCode) {
      this.largestCode = code > 0xffff ? 0x7fffffff : 0xffff;
      this.moveCodes(this.codes.length);
    }
    this.codes[row] = code;
  }

  private moveCodes(capacity: number): void {
    const codes = codeArray(this.largestCode, capacity);
    codes.set(this.codes);
    this.codes = codes;
  }

  private numbersUpTo(row: number): Float64Array {
    this.numbers ??= sharedArray(Float64Array, this.codes.length);
    return this.numbers.fill(NaN, this.numbersEnd, row);
  }
}
