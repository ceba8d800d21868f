/**
 * A list of changes as a checked run of bytes. A project file is one record; a recovery journal is many.
 *
 *   0  "Pigeonhole\r\n"   12  format version, u32   16  body length, u64   24  SHA-256 of the body   56  body
 */
import { createHash } from 'node:crypto';
import { setImmediate as pause } from 'node:timers/promises';
import type { Change } from '@shared/project/change';
import { FORMAT_VERSION, parseStored } from '@shared/project/format/migrations';
import { pack, unpack } from '@shared/project/format/pack';

const MAGIC = Buffer.from('Pigeonhole\r\n');
export const HEAD_BYTES = 56;

const bufferOver = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Few enough bytes to hash in a moment, and enough to be worth a write of their own. */
const BLOCK_BYTES = 2 ** 20;

/** Cuts long pieces without a copy, and joins short ones: a wide sheet has a hundred thousand of those. */
function* inBlocks(pieces: Iterable<Uint8Array>): Generator<Uint8Array> {
  let held: Uint8Array[] = [];
  let heldBytes = 0;
  for (const piece of pieces) {
    const isLong = piece.length > BLOCK_BYTES / 16;
    if (isLong || heldBytes > BLOCK_BYTES) {
      yield Buffer.concat(held);
      [held, heldBytes] = [[], 0];
    }
    if (isLong) {
      for (let at = 0; at < piece.length; at += BLOCK_BYTES) yield piece.subarray(at, at + BLOCK_BYTES);
    } else {
      held.push(piece);
      heldBytes += piece.length;
    }
  }
  yield Buffer.concat(held);
}

function digestOf(body: Uint8Array): Buffer {
  const hash = createHash('sha256');
  for (const block of inBlocks([body])) hash.update(block);
  return hash.digest();
}

export const lengthOf = (pieces: Uint8Array[]): number => pieces.reduce((sum, { length }) => sum + length, 0);

/** The zero bytes in the version tell a record from a sheet whose first header is "Pigeonhole". */
export function isRecord(bytes: Uint8Array): boolean {
  return MAGIC.equals(bytes.subarray(0, MAGIC.length)) && bytes[MAGIC.length + 3] === 0;
}

/** Pauses between blocks, so that the thread keeps answering while a large project is encoded. */
export async function encodeRecord(changes: readonly Change[]): Promise<Uint8Array[]> {
  const hash = createHash('sha256');
  const body: Uint8Array[] = [];
  for (const block of inBlocks(pack(changes))) {
    if (body.push(block) > 1) await pause();
    hash.update(block);
  }
  const head = Buffer.alloc(HEAD_BYTES);
  MAGIC.copy(head);
  head.writeUInt32LE(FORMAT_VERSION, 12);
  head.writeBigUInt64LE(BigInt(lengthOf(body)), 16);
  hash.digest().copy(head, 24);
  return [head, ...body];
}

export type Flaw = 'foreign' | 'newer' | 'cut-off' | 'altered' | 'invalid';

export interface DecodedRecord {
  version: number;
  /** In the shapes of that version. */
  changes: Change[];
  length: number;
}

/** Reads the record at the start of `bytes`. The changes' arrays are views of `bytes`. */
export function decodeRecord(bytes: Uint8Array): DecodedRecord | { flaw: Flaw } {
  if (!isRecord(bytes)) return { flaw: 'foreign' };
  if (bytes.length < HEAD_BYTES) return { flaw: 'cut-off' };
  const head = bufferOver(bytes);
  const version = head.readUInt32LE(12);
  if (version > FORMAT_VERSION) return { flaw: 'newer' };
  if (version === 0) return { flaw: 'altered' };
  const length = HEAD_BYTES + Number(head.readBigUInt64LE(16));
  if (length > bytes.length) return { flaw: 'cut-off' };
  const body = bytes.subarray(HEAD_BYTES, length);
  if (!digestOf(body).equals(head.subarray(24, HEAD_BYTES))) return { flaw: 'altered' };
  try {
    return { version, changes: parseStored(unpack(body), version), length };
  } catch {
    return { flaw: 'invalid' };
  }
}

/**
 * The changes of a run of records, up to the first that is not whole. A write that was cut short can only be the
 * last, so anything else is `damaged`: changes that had been confirmed are missing. One program writes a whole
 * run, so its records are all of one `version`.
 */
export function decodeRecords(
  bytes: Uint8Array,
  version = FORMAT_VERSION,
): { changes: Change[]; damaged: boolean } {
  const records: Change[][] = [];
  let rest = bytes;
  let record = decodeRecord(rest);
  while ('changes' in record && record.version === version) {
    records.push(record.changes);
    rest = rest.subarray(record.length);
    record = decodeRecord(rest);
  }
  return {
    changes: records.flat(),
    damaged: 'changes' in record || record.flaw === 'invalid' || bufferOver(rest).includes(MAGIC, 1),
  };
}
