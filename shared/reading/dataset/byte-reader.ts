import { strFromU8 } from 'fflate';
import { damaged, type SheetFile } from '../file-format';

/** Reads a file from front to back. Whatever lies past its end, or has a length below 0, is damage. */
export class ByteReader {
  readonly view: DataView;
  at = 0;

  constructor(
    readonly file: SheetFile,
    public isLittleEndian = true,
  ) {
    const { buffer, byteOffset, length } = file.bytes;
    this.view = new DataView(buffer, byteOffset, length);
  }

  get left(): number {
    return this.view.byteLength - this.at;
  }

  require(isSound: unknown): asserts isSound {
    if (!isSound) throw damaged(this.file.name);
  }

  /** Gives where the skipped bytes start. */
  skip(length: number): number {
    this.require(length >= 0 && length <= this.left);
    return (this.at += length) - length;
  }

  bytes(length: number): Uint8Array {
    return this.file.bytes.subarray(this.skip(length), this.at);
  }

  /** A reader for some of the file's bytes, or for what they unpack to. */
  over(bytes: Uint8Array): ByteReader {
    return new ByteReader({ name: this.file.name, bytes }, this.isLittleEndian);
  }

  /** One character for each byte. */
  latin1(length: number): string {
    return strFromU8(this.bytes(length), true);
  }

  /** Passes `word` if it comes next. */
  takes(word: string): boolean {
    const isNext = [...word].every((sign, at) => this.file.bytes[this.at + at] === sign.charCodeAt(0));
    if (isNext) this.at += word.length;
    return isNext;
  }

  unsigned(length: number): number {
    const start = this.skip(length);
    let value = 0;
    for (let at = 0; at < length; at++)
      value = value * 256 + this.file.bytes[start + (this.isLittleEndian ? length - 1 - at : at)];
    return value;
  }

  int32(): number {
    return this.view.getInt32(this.skip(4), this.isLittleEndian);
  }

  float64(): number {
    return this.view.getFloat64(this.skip(8), this.isLittleEndian);
  }

  /** `count` things, each of which takes a byte at least. */
  list<T>(count: number, read: (at: number) => T): T[] {
    this.require(count >= 0 && count <= this.left);
    const items: T[] = [];
    for (let at = 0; at < count; at++) items.push(read(at));
    return items;
  }
}
