import { ByteWriter } from './byte-writer';
import { guarded } from './formulas';

/** Either separator is quoted, since a spreadsheet splits at that of its own locale. */
const needsQuotes = /[",;\t\r\n]/;
const asciiWhere = (test: RegExp) =>
  Uint8Array.from({ length: 128 }, (_, code) => Number(test.test(String.fromCharCode(code))));
const breaksCell = asciiWhere(needsQuotes);
const mayStartFormula = asciiWhere(/[-+=@\s\0]/);

export class CsvBytes extends ByteWriter {
  /** Kept from running as a formula, and quoted if need be. */
  text(text: string): void {
    this.reserve(text.length);
    const { bytes, end } = this;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code > 127 || breaksCell[code] === 1 || (at === 0 && mayStartFormula[code] === 1))
        return this.unusualText(text);
      bytes[end + at] = code;
    }
    this.end += text.length;
  }

  private unusualText(text: string): void {
    const safe = guarded(text);
    this.utf8(needsQuotes.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe);
  }
}
