import type { Block } from '@shared/export/content';
import { filePieces } from '@shared/export/file';
import type { ExportFormat } from '@shared/export/format';
import { labelsContent } from '@shared/labelling/export';
import { type Excerpt, tableFrom } from '@shared/project/excerpt';
import { writeAtomically } from '../files/disk';
import type { JobContext } from './job';

interface Order {
  excerpt: Excerpt;
  format: ExportFormat;
  path: string;
  draft: string;
}

export async function exportLabels(
  { excerpt, format, path, draft }: Order,
  context: JobContext,
): Promise<null> {
  const content = labelsContent(tableFrom(excerpt));
  function* withProgress(): Generator<Block> {
    let written = 0;
    for (const block of content.blocks) {
      yield block;
      context.progress((written += block.rows) / content.rowCount);
    }
  }
  await writeAtomically(path, filePieces({ ...content, blocks: withProgress() }, format), { draft });
  return null;
}
