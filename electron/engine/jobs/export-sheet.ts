import { type Block, type Content, contentOf, nothingAdded } from '@shared/export/content';
import { filePieces } from '../files/export-file';
import type { Cleaning, ExportFormat } from '@shared/export/format';
import { labelsContent } from '@shared/labelling/export';
import { type Excerpt, tableFrom } from '@shared/project/excerpt';
import type { Table } from '@shared/project/table';
import { writeAtomically } from '../files/disk';
import type { JobContext } from './job';

export interface SheetExport {
  format: ExportFormat;
  cleaning?: Cleaning;
  /** Adds how each label came about. */
  withLabels: boolean;
  columnForEach?: boolean;
}

interface Order extends SheetExport {
  excerpt: Excerpt;
  path: string;
  draft: string;
}

export function sheetContent(table: Table, { cleaning, withLabels, columnForEach }: SheetExport): Content {
  return withLabels
    ? labelsContent(table, cleaning, columnForEach)
    : contentOf(table, nothingAdded, { cleaning });
}

export async function exportSheet(order: Order, context: JobContext): Promise<null> {
  const { excerpt, format, path, draft } = order;
  const content = sheetContent(tableFrom(excerpt), order);
  function* withProgress(): Generator<Block> {
    let written = 0;
    for (const block of content.blocks) {
      yield block;
      context.progress((written += block.rows.length) / Math.max(1, content.rowCount));
    }
  }
  await writeAtomically(path, filePieces({ ...content, blocks: withProgress() }, format), { draft });
  return null;
}
