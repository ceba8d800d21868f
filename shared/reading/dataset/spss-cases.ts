/** The cases of an SPSS file, each as the bytes of its slots, whichever way they are compressed. */

import { unzlibSync } from 'fflate';
import { limits } from '../../limits';
import { sum } from '../../sum';
import { count } from '../../words/format';
import { damaged } from '../file-format';
import { tooLarge } from '../grid';
import type { ByteReader } from './byte-reader';
import type { Dictionary } from './spss-dictionary';

const compressions = { none: 0, bytecode: 1, zlib: 2 };
/** Any other code is a whole number. */
const codes = { padding: 0, end: 252, raw: 253, spaces: 254, systemMissing: 255 };
const DEFLATE_MOST_RATIO = 1032;

/** A .zsav holds the bytecodes in zlib blocks, which its trailer lists. */
function inflated(reader: ByteReader): ByteReader {
  const { name, bytes } = reader.file;
  const [, trailerStart] = reader.list(3, () => reader.unsigned(8));
  const packed = reader.over(reader.bytes(trailerStart - reader.at));
  reader.skip(20);
  const blocks = reader.list(reader.int32(), () => {
    reader.skip(16);
    return { size: reader.unsigned(4), bytes: packed.bytes(reader.unsigned(4)) };
  });
  const total = sum(blocks.map(({ size }) => size));
  reader.require(total <= DEFLATE_MOST_RATIO * bytes.length);
  if (total > limits.fileBytes)
    throw tooLarge(name, `more than ${count(limits.fileBytes / 1e6)} MB once unpacked`);
  const whole = new Uint8Array(total);
  let at = 0;
  for (const block of blocks) {
    try {
      reader.require(
        unzlibSync(block.bytes, { out: whole.subarray(at, (at += block.size)) }).length === block.size,
      );
    } catch {
      throw damaged(name);
    }
  }
  return reader.over(whole);
}

function* plainCases(reader: ByteReader, into: ByteReader): Generator<void> {
  const { bytes } = into.file;
  while (reader.left > 0) yield bytes.set(reader.bytes(bytes.length));
}

/** Eight codes, one for each slot, are followed by the slots that they could not stand for. */
function* compressedCases(reader: ByteReader, into: ByteReader, bias: number): Generator<void> {
  const [from, to] = [reader.view, into.view];
  let filled = 0;
  reading: while (reader.left > 0) {
    const block = reader.skip(Math.min(8, reader.left));
    for (let at = block, end = reader.at; at < end; at++) {
      const code = from.getUint8(at);
      if (code === codes.padding) continue;
      if (code === codes.end) break reading;
      if (code === codes.raw) {
        const raw = reader.skip(8);
        to.setInt32(filled, from.getInt32(raw));
        to.setInt32(filled + 4, from.getInt32(raw + 4));
      } else if (code === codes.spaces) into.file.bytes.fill(0x20, filled, filled + 8);
      else to.setFloat64(filled, code === codes.systemMissing ? NaN : code - bias, reader.isLittleEndian);
      filled = (filled + 8) % to.byteLength;
      if (filled === 0) yield;
    }
  }
  reader.require(filled === 0);
}

/** Fills `into` with each case in turn. A file that has fewer than it says was cut off. */
export function* fillCases(reader: ByteReader, dictionary: Dictionary, into: ByteReader): Generator<void> {
  const { compression, bias, caseCount } = dictionary;
  const cases =
    compression === compressions.none
      ? plainCases(reader, into)
      : compressedCases(compression === compressions.zlib ? inflated(reader) : reader, into, bias);
  let read = 0;
  while (!cases.next().done) {
    yield;
    if (++read === caseCount) return;
  }
  reader.require(caseCount <= 0);
}
