/**
 * A list of changes as a checked run of bytes. A project file is one record; a recovery journal is many.
 *
 *   0  "Pigeonhole\r\n"   12  format version, u32   16  body length, u64   24  SHA-256 of the body   56  body
 */
import { createHash } from 'node:crypto';
import type { Change } from '@shared/project/change';
import { pack, unpack } from '@shared/project/format/pack';
import { parseChanges } from '@shared/project/format/stored-changes';

const FORMAT_VERSION = 1;
const MAGIC = Buffer.from('Pigeonhole\r\n');
const HEAD_BYTES = 56;

const bufferOver = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
const digest = (pieces: Uint8Array[]) =>
  pieces.reduce((hash, piece) => hash.update(piece), createHash('sha256')).digest();

/** The zero bytes in the version tell a record from a sheet whose first header is "Pigeonhole". */
export function isRecord(bytes: Uint8Array): boolean {
  return MAGIC.equals(bytes.subarray(0, MAGIC.length)) && bytes[MAGIC.length + 3] === 0;
}

export function encodeRecord(changes: readonly Change[]): Uint8Array[] {
  const body = pack(changes);
  const head = Buffer.alloc(HEAD_BYTES);
  MAGIC.copy(head);
  head.writeUInt32LE(FORMAT_VERSION, 12);
  head.writeBigUInt64LE(BigInt(body.reduce((sum, piece) => sum + piece.length, 0)), 16);
  digest(body).copy(head, 24);
  return [head, ...body];
}

export type Flaw = 'foreign' | 'newer' | 'cut-off' | 'altered' | 'invalid';

/** Reads the record at the start of `bytes`. The changes' arrays are views of `bytes`. */
export function decodeRecord(bytes: Uint8Array): { changes: Change[]; length: number } | { flaw: Flaw } {
  if (!isRecord(bytes)) return { flaw: 'foreign' };
  if (bytes.length < HEAD_BYTES) return { flaw: 'cut-off' };
  const head = bufferOver(bytes);
  const version = head.readUInt32LE(12);
  if (version !== FORMAT_VERSION) return { flaw: version > FORMAT_VERSION ? 'newer' : 'altered' };
  const length = HEAD_BYTES + Number(head.readBigUInt64LE(16));
  if (length > bytes.length) return { flaw: 'cut-off' };
  const body = bytes.subarray(HEAD_BYTES, length);
  if (!digest([body]).equals(head.subarray(24, HEAD_BYTES))) return { flaw: 'altered' };
  try {
    return { changes: parseChanges(unpack(body)), length };
  } catch {
    return { flaw: 'invalid' };
  }
}
