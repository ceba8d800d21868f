import type { Preview } from '@shared/messages/project';
import { Problem } from '@shared/problem';
import { formatOfFile, isZip } from '@shared/reading/file-format';
import { readSheet } from '@shared/reading/read-sheet';
import { cellText } from '@shared/table/cells';
import type { Sheet } from '@shared/table/sheet';
import { held, isProjectFile, sizeOf, startOf, type Source } from '../files/source';

/** Smaller files are read whole in about a fifth of a second. */
const SLOW_FROM_BYTES = new Map([
  ['text', 8_000_000],
  ['xlsx', 1_000_000],
]);
const SHOWN = { rows: 30, columns: 20 };

/** The first rows of a large spreadsheet. Null for any other file, and for a problem, which the full read will put in words. */
export async function readPreview(source: Source): Promise<Preview | null> {
  if (isProjectFile(source)) return null;
  try {
    const { name } = source;
    // A zip lists its contents at its end.
    const file = isZip(startOf(source)) ? await held(source) : { name, bytes: startOf(source) };
    if (sizeOf(source) < (SLOW_FROM_BYTES.get(formatOfFile(file)) ?? Infinity)) return null;
    return firstRows(await readSheet(file, {}, { previewBytes: 32_768, previewRows: 300 }));
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}

function firstRows(sheet: Sheet): Preview {
  const columns = sheet.columns.slice(0, SHOWN.columns);
  const rows = [...sheet.rowNumbers.subarray(0, SHOWN.rows)].map((number, row) => ({
    number,
    cells: columns.map(({ cells }) => cellText(cells, row)),
  }));
  return { name: sheet.fileName, columns: columns.map(({ name }) => name), rows };
}
