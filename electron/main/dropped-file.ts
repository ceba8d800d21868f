import type { FilePiece } from '@shared/messages/bridge';
import { Problem } from '@shared/problem';
import { sharedArray } from '@shared/table/shared-arrays';

/** Joins the pieces of the file that was dropped last, in memory that the engine shares without a copy. */
export class DroppedFile {
  private arriving: { drop: number; bytes: Uint8Array; end: number } | undefined;

  /** Gives the whole file with its last piece. */
  add({ drop, size, start, bytes }: FilePiece): Uint8Array | null {
    if (start === 0) this.arriving = { drop, bytes: sharedArray(Uint8Array, size), end: 0 };
    const { arriving } = this;
    if (arriving?.drop !== drop || arriving.end !== start) throw new Problem('cancelled', 'Cancelled.');
    arriving.bytes.set(bytes, start);
    arriving.end += bytes.length;
    if (arriving.end < arriving.bytes.length) return null;
    this.arriving = undefined;
    return arriving.bytes;
  }
}
