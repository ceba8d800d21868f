/** CSV, TSV and TXT into a grid. */

import type { Encoding } from '../../table/encodings';
import type { ReadOptions, Separator } from '../../table/read-options';
import type { SheetFile } from '../file-format';
import type { Grid } from '../grid';
import { dialectOf, separatorLine } from './dialect';
import { decode, detectEncoding, type Detected } from './encoding';
import { nextLineStart, withLineFeeds } from './lines';
import { RowReader, type ReadPart, type TextPlan } from './row-reader';

interface TextGrid {
  grid: Grid;
  encoding: Encoding;
  separator: Separator;
  /** The last row has too few cells and no line end. */
  looksCutOff: boolean;
}

/** Other threads that read parts ahead. */
export interface PartReaders {
  /** The part if another thread has read it, or null if it falls to the caller. Asked once for each part, in order. */
  take(part: number): Promise<ReadPart | null>;
  /** Done once the threads have ended, and so no longer hold the file's bytes. */
  stop(): Promise<unknown>;
}

export interface TextSettings {
  startReaders?: (plan: TextPlan) => PartReaders;
  /** Reads only the start of the file. */
  previewBytes?: number;
}

const PART_BYTES = 1_048_576;
const LONGEST_SAMPLE = 2_097_152;
const SAMPLE_BYTES = 32_768;
const SAMPLE_LINES = 20;

export async function readText(
  file: SheetFile,
  options: ReadOptions,
  settings: TextSettings = {},
): Promise<TextGrid & Detected> {
  const { encoding, rivals } = options.encoding
    ? { encoding: options.encoding, rivals: [] }
    : await detectEncoding(file);
  return { ...(await readParts(planOf(file, encoding, options.separator, settings), settings)), rivals };
}

function planOf(
  file: SheetFile,
  encoding: Encoding,
  given: Separator | undefined,
  { previewBytes }: TextSettings,
): TextPlan {
  const lineAfter = (at: number) => nextLineStart(file, encoding, at);
  const named = separatorLine(decode(file, encoding, 0, lineAfter(0)).slice(0, 100));
  const start = named ? lineAfter(0) : 0;

  let sampleEnd = start;
  for (let line = 0; line < SAMPLE_LINES && sampleEnd < LONGEST_SAMPLE; line++)
    sampleEnd = lineAfter(sampleEnd);
  sampleEnd = Math.max(sampleEnd, lineAfter(start + SAMPLE_BYTES));
  const { sampleRows, ...dialect } = dialectOf(
    withLineFeeds(decode(file, encoding, start, sampleEnd)),
    given ?? named,
  );

  const end = previewBytes ? Math.max(sampleEnd, lineAfter(previewBytes)) : file.bytes.length;
  // Handing a part from thread to thread has a cost for each column.
  const partBytes = PART_BYTES * Math.ceil(dialect.width / 256);
  const bounds = [start];
  for (let at = start; at < end; bounds.push(at)) at = Math.min(end, lineAfter(at + partBytes));
  const rowBytes = Math.max(1, sampleEnd - start) / Math.max(1, sampleRows);
  return { ...dialect, file, encoding, bounds, rowBytes };
}

async function readParts(plan: TextPlan, { startReaders, previewBytes }: TextSettings): Promise<TextGrid> {
  const { file, encoding, separator, bounds } = plan;
  const reader = new RowReader(plan, bounds[bounds.length - 1]);
  if (plan.lacksCorner) reader.rest = separator;
  const others = startReaders?.(plan);
  try {
    for (let part = 0; part + 1 < bounds.length; part++) {
      const ready = await others?.take(part);
      // A part that starts inside a quoted cell was read on a wrong assumption.
      if (ready && reader.rest === '') reader.addPart(ready);
      else reader.readPart(part);
    }
  } finally {
    await others?.stop();
  }
  if (reader.rest !== '' && !previewBytes) throw reader.openQuote();
  const endsWithLine = file.bytes
    .subarray(encoding.startsWith('utf-16') ? -2 : -1)
    .some((byte) => byte === 10 || byte === 13);
  return {
    grid: reader.grid.finish(),
    encoding,
    separator,
    looksCutOff: !endsWithLine && reader.lastWidth < plan.width,
  };
}
