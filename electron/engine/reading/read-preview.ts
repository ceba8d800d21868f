import { Problem } from '@shared/problem';
import { formatOfFile } from '@shared/reading/file-format';
import { readSheet, type ReadOptions, type SheetFile } from '@shared/reading/read-sheet';
import type { Sheet } from '@shared/table/sheet';

/** Smaller files are read whole in about a fifth of a second. */
const SLOW_FROM_BYTES = new Map([
  ['text', 8_000_000],
  ['xlsx', 1_000_000],
]);

/** The first rows of a large file. Null for a small one, and for any problem, which the full read will put in words. */
export async function readPreview(file: SheetFile, options: ReadOptions = {}): Promise<Sheet | null> {
  try {
    if (file.bytes.length < (SLOW_FROM_BYTES.get(formatOfFile(file)) ?? Infinity)) return null;
    return await readSheet(file, options, { previewBytes: 65_536, previewRows: 300 });
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}
