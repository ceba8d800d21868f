/** Cells written straight into bytes. A large export has forty million, so the usual ones make no string. */

const [MINUS, ZERO] = [45, 48];
const encoder = new TextEncoder();
const powersOfTen = Float64Array.from({ length: 32 }, (_, power) => Number(`1e${power}`));

/** Room for any number and the signs round it. */
const SLACK = 64;

export class ByteWriter {
  protected bytes = new Uint8Array(1 << 16);
  protected end = 0;

  get length(): number {
    return this.end;
  }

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

  /** For a few bytes, where a loop is quicker than `set`. */
  copy(source: Uint8Array): void {
    this.reserve(source.length);
    const { bytes, end } = this;
    for (let at = 0; at < source.length; at++) bytes[end + at] = source[at];
    this.end += source.length;
  }

  ascii(text: string): void {
    this.reserve(text.length);
    for (let at = 0; at < text.length; at++) this.bytes[this.end++] = text.charCodeAt(at);
  }

  utf8(text: string): void {
    this.reserve(3 * text.length);
    this.end += encoder.encodeInto(text, this.bytes.subarray(this.end)).written;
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

  protected reserve(length: number): void {
    const needed = this.end + length + SLACK;
    if (needed <= this.bytes.length) return;
    const larger = new Uint8Array(2 * needed);
    larger.set(this.bytes);
    this.bytes = larger;
  }
}
