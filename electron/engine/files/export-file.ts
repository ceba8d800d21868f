import { PassThrough, Readable } from 'node:stream';
import type { Content } from '@shared/export/content';
import { BYTE_ORDER_MARK, csvPieces } from '@shared/export/csv';
import type { ExportFormat } from '@shared/export/format';
import { workbookParts } from '@shared/export/xlsx';

/** zlib's usual level takes three times as long, for a file that is a fifth smaller. */
const COMPRESSION_LEVEL = 1;

async function zippedWorkbook(content: Content): Promise<AsyncIterable<Uint8Array>> {
  const zip = new (await import('yazl')).ZipFile();
  const zipped = zip.outputStream.pipe(new PassThrough());
  for (const { path, pieces } of workbookParts(content)) {
    const source = Readable.from(pieces, { objectMode: false }).on('error', (fault) => zipped.destroy(fault));
    zip.addReadStream(source, path, { compressionLevel: COMPRESSION_LEVEL });
  }
  zip.end();
  return zipped;
}

/** The bytes of an exported file. */
export async function* filePieces(content: Content, format: ExportFormat): AsyncGenerator<Uint8Array> {
  if (format.type === 'xlsx') return yield* await zippedWorkbook(content);
  yield BYTE_ORDER_MARK;
  yield* csvPieces(content, format);
}
