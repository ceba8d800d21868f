/** A project keeps a copy of the file that it began as, so that this can always be read another way. */
import type { Project } from '@shared/project/project';
import { rowFrom } from '@shared/reading/grid';
import { cellText } from '@shared/table/cells';
import { columnNamed, type Sheet } from '@shared/table/sheet';
import type { Source } from './source';

/** A larger copy would be felt in memory and in every save. The person is asked for such a file again. */
const MOST_KEPT_BYTES = 20_000_000;
const COMPARED_ROWS = 100;

export function copyToKeep(source: Source): Project['keptFile'] {
  if (!('bytes' in source) || source.bytes.length > MOST_KEPT_BYTES) return null;
  const { buffer, byteOffset, length } = source.bytes;
  // A Buffer would write itself into the project's JSON.
  return new Uint8Array(buffer, byteOffset, length);
}

export function keptSource({ keptFile, sheets }: Project): Source | undefined {
  const first = sheets.get(0);
  return keptFile && first ? { name: first.fileName, bytes: keptFile } : undefined;
}

/** A few rows may differ, since an earlier release may have taken a total for data, and so may accented letters. */
export function holdsSameRows(stored: Sheet, read: Sheet): boolean {
  const pairs = stored.columns.flatMap(({ name, cells }) => {
    const other = columnNamed(read, name);
    return other ? { cells, others: other.cells } : [];
  });
  const plain = (text: string) => text.replace(/[^ -~]/g, '');
  const size = Math.min(COMPARED_ROWS, stored.rowNumbers.length);
  const sample = Array.from({ length: size }, (_, at) => Math.floor((at * stored.rowNumbers.length) / size));
  const same = sample.filter((row) => {
    const other = rowFrom(read, stored.rowNumbers[row]);
    return (
      read.rowNumbers[other] === stored.rowNumbers[row] &&
      pairs.every(({ cells, others }) => plain(cellText(cells, row)) === plain(cellText(others, other)))
    );
  });
  return pairs.length > 0 && same.length >= 0.9 * size;
}
