import type { Content } from './content';
import { BYTE_ORDER_MARK, csvPieces } from './csv';
import type { ExportFormat } from './format';

/** The bytes of an exported file. */
export async function* filePieces(content: Content, format: ExportFormat): AsyncGenerator<Uint8Array> {
  if (format.type === 'xlsx') return yield* (await import('./xlsx')).xlsxPieces(content);
  yield BYTE_ORDER_MARK;
  yield* csvPieces(content, format);
}
