/** Bytes into text. Decoding is strict: a byte that does not fit is a message, never a garbled letter. */

import { Problem } from '../../problem';
import { encodingNames, encodings, type Encoding } from '../../table/read-options';
import { notASheet, type SheetFile } from '../file-format';

export const WRONG_ENCODING = 'wrong-encoding';

export function decode({ name, bytes }: SheetFile, encoding: Encoding, from: number, to: number): string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Unless it streams, Node 20 decodes Windows-1252 as Latin-1, which has no € or curly quotes.
    return decoder.decode(bytes.subarray(from, to), { stream: encoding === 'windows-1252' });
  } catch {
    const text = new TextDecoder(encoding).decode(bytes.subarray(0, Math.min(to, 4e8)));
    const line = (text.slice(0, text.indexOf('\ufffd')).match(/\r\n?|\n/g)?.length ?? 0) + 1;
    throw new Problem(
      WRONG_ENCODING,
      `Line ${line} of ${name} has a character that does not fit the encoding ${encodingNames[encoding]}. ` +
        'Choose another encoding, or save the file again as “CSV UTF-8”.',
    );
  }
}

const SAMPLE_BYTES = 100_000;
const CONTEXT_BYTES = 200;

/** The library's names that are not labels of TextDecoder, or that name a part of one of our encodings. */
const aliases = new Map<string, Encoding>([
  ['ascii', 'utf-8'],
  ['utf-8-sig', 'utf-8'],
  ['utf-16-le', 'utf-16le'],
  ['utf-16-be', 'utf-16be'],
  ['cp932', 'shift_jis'],
  ['cp949', 'euc-kr'],
  ['cp874', 'windows-874'],
  ['tis-620', 'windows-874'],
  ['gb2312', 'gb18030'],
]);

/** From the byte-order mark. Without one, UTF-8 is worth a try unless the start is riddled with NULs. */
export function likelyEncoding(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 1024);
  return start.filter((byte) => byte < 9).length > start.length / 8 ? undefined : 'utf-8';
}

export async function detectEncoding({ name, bytes }: SheetFile): Promise<Encoding> {
  const { chardet } = await import('jschardet');
  const sample = likelyEncoding(bytes) ? linesBeyondAscii(bytes) : bytes.slice(0, SAMPLE_BYTES);
  const found = chardet
    .detect(sample, { encodingEra: chardet.EncodingEra.MODERN_WEB })
    .encoding?.toLowerCase();
  if (found === undefined) throw notASheet(name, 'a file of some other program');
  const encoding = aliases.get(found) ?? encodings.find((known) => known === found);
  if (encoding) return encoding;
  throw new Problem(
    WRONG_ENCODING,
    `${name} seems to be in the encoding ${found}. Save it again as “CSV UTF-8”.`,
  );
}

/** Only these say anything about the encoding, and the first may come after megabytes of plain ASCII. */
function linesBeyondAscii(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  const isLineEnd = (at: number) => bytes[at] === 10 || bytes[at] === 13;
  for (let at = 0; at < bytes.length && sample.length < SAMPLE_BYTES; at++) {
    if (bytes[at] < 0x80) continue;
    const earliest = Math.max(0, at - CONTEXT_BYTES);
    while (at > earliest && !isLineEnd(at - 1)) at--;
    while (at < bytes.length && !isLineEnd(at) && sample.length < 2 * SAMPLE_BYTES) sample.push(bytes[at++]);
    sample.push(10);
  }
  return Uint8Array.from(sample);
}

/** A few bad bytes in a file that is otherwise UTF-8. A code page would accept it, and garble every other accent. */
export function isMostlyUtf8(bytes: Uint8Array): boolean {
  const beyondAscii = new TextDecoder().decode(linesBeyondAscii(bytes)).match(/[^ -~\s]/gu) ?? [];
  return beyondAscii.filter((letter) => letter === '\ufffd').length < beyondAscii.length / 2;
}
