/** CSV cells written straight into bytes. A large export has forty million, so the usual ones make no string. */
import { guarded } from './formulas';

const [MINUS, ZERO] = [45, 48];
const encoder = new TextEncoder();
const powersOfTen = Float64Array.from({ length: 32 }, (_, power) => Number(`1e${power}`));

/** Either separator is quoted, since a spreadsheet splits at that of its own locale. */
const needsQuotes = /[",;\t\r\n]/;
const asciiWhere = (test: RegExp) =>
  Uint8Array.from({ length: 128 }, (_, code) => Number(test.test(String.fromCharCode(code))));
const breaksCell = asciiWhere(needsQuotes);
const mayStartFormula = asciiWhere(/[-+=@\s\0]/);

/** Room for any number and the signs round it. */
const SLACK = 64;

export class CsvBytes {
  private bytes = new Uint8Array(1 << 16);
  private end = 0;

  /** What has been written since the last call. */
  take(): Uint8Array {
    const taken = this.bytes.slice(0, this.end);
    this.end = 0;
    return taken;
  }

  byte(code: number): void {
    this.reserve(0);
    this.bytes[this.end++] = code;
  }

  ascii(text: string): void {
    this.reserve(text.length);
    for (let at = 0; at < text.length; at++) this.bytes[this.end++] = text.charCodeAt(at);
  }

  /** Kept from running as a formula, and quoted if need be. */
  text(text: string): void {
    this.reserve(3 * text.length);
    const { bytes, end } = this;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code > 127 || breaksCell[code] === 1 || (at === 0 && mayStartFormula[code] === 1))
        return this.unusualText(text);
      bytes[end + at] = code;
    }
    this.end += text.length;
  }

  /** For at most 15 digits, which a double holds exactly. */
  decimal(value: number, decimals: number, mark: number): void {
    this.reserve(0);
    const { bytes } = this;
    if (value < 0 || Object.is(value, -0)) bytes[this.end++] = MINUS;
    const scaled = Math.floor(Math.abs(value) * powersOfTen[decimals] + 0.5);
    let digits = decimals + 1;
    while (scaled >= powersOfTen[digits]) digits++;
    let at = (this.end += digits + (decimals > 0 ? 1 : 0));
    // Nine digits at a time fit an integer, whose division is several times quicker.
    const upper = Math.floor(scaled / 1e9);
    let rest = (scaled - upper * 1e9) | 0;
    for (let place = 1; place <= digits; place++) {
      const tens = (rest / 10) | 0;
      bytes[--at] = ZERO + rest - 10 * tens;
      rest = place === 9 ? upper | 0 : tens;
      if (place === decimals) bytes[--at] = mark;
    }
  }

  private unusualText(text: string): void {
    const safe = guarded(text);
    const cell = needsQuotes.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
    this.end += encoder.encodeInto(cell, this.bytes.subarray(this.end)).written;
  }

  private reserve(length: number): void {
    const needed = this.end + length + SLACK;
    if (needed <= this.bytes.length) return;
    const larger = new Uint8Array(2 * needed);
    larger.set(this.bytes);
    this.bytes = larger;
  }
}
