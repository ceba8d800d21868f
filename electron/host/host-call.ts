import * as z from 'zod';
import { limits } from '@shared/limits';
import type { HostCall } from '@shared/messages/bridge';

/** A name from the page may come from a sheet. It never picks a folder, and every system accepts it. */
export const fileNameSchema = z.string().transform(
  (name) =>
    name
      .replace(/[\\/:*?"<>|\p{Cc}]/gu, '_')
      .replace(/^[.\s]+/, '')
      .slice(-200) || 'Untitled',
);

export const askSchema = z.object({
  method: z.literal('ask'),
  name: z.string(),
  input: z.unknown().optional(),
});

const bytesSchema = z.int().min(0).max(limits.fileBytes);
const pieceSchema = z.object({
  drop: z.int(),
  size: bytesSchema,
  start: bytesSchema,
  bytes: z.instanceof(Uint8Array),
});

export const hostCallSchema: z.ZodType<HostCall> = z.discriminatedUnion('method', [
  askSchema,
  z.object({ method: z.literal('listen') }),
  z.object({ method: z.literal('chooseFile'), filter: z.enum(['sheet', 'sheet-or-project']) }),
  z.object({ method: z.literal('giveFile'), name: z.string(), piece: pieceSchema }),
  z.object({ method: z.literal('chooseDestination'), name: fileNameSchema }),
  z.object({ method: z.literal('savePdf'), name: fileNameSchema, html: z.string() }),
  z.object({ method: z.literal('leave') }),
]);
