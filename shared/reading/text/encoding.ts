/** Bytes into text. Decoding is strict: a byte that does not fit is a message, never a garbled letter. */

import { strFromU8, strToU8 } from 'fflate';
import { Problem } from '../../problem';
import { encodingNames, encodings, type Encoding } from '../../table/encodings';
import { notASheet, type SheetFile } from '../file-format';

const WRONG_ENCODING = 'wrong-encoding';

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
        'Open it in your spreadsheet program and save it again as “CSV UTF-8”.',
    );
  }
}

/** Runs `read` with the likely encoding, and once more with a detected one if the bytes do not fit that. */
export async function inItsEncoding<T>(
  file: SheetFile,
  given: Encoding | undefined,
  read: (encoding: Encoding) => T | Promise<T>,
): Promise<T> {
  const likely = given ?? likelyEncoding(file.bytes);
  try {
    if (likely) return await read(likely);
  } catch (error) {
    const isMisdecoded = error instanceof Problem && error.code === WRONG_ENCODING;
    if (!isMisdecoded || given || likely !== 'utf-8' || isMostlyUtf8(file.bytes)) throw error;
  }
  return read(await detectEncoding(file));
}

const SAMPLE_BYTES = 100_000;
const MOST_CELLS_SEEN = 20_000;
const LONGEST_CELL_SEEN = 2000;

/** The detector's names for what it may choose from, and ours. */
const detectable = new Map<string, Encoding>([
  ['utf-16-le', 'utf-16le'],
  ['utf-16-be', 'utf-16be'],
  ['cp874', 'windows-874'],
  ['cp932', 'shift_jis'],
  ['cp949', 'euc-kr'],
  ['big5hkscs', 'big5'],
  ['euc_jis_2004', 'euc-jp'],
  ['mac-roman', 'macintosh'],
  ...encodings
    .filter((encoding) => /^windows-125|^koi8|^gb|^utf-8/.test(encoding))
    .map((encoding): [string, Encoding] => [encoding.replace('windows-', 'cp'), encoding]),
]);

/** From the byte-order mark. Without one, UTF-8 is worth a try unless the start is riddled with NULs. */
function likelyEncoding(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 1024);
  return start.filter((byte) => byte < 9).length > start.length / 8 ? undefined : 'utf-8';
}

async function detectEncoding({ name, bytes }: SheetFile): Promise<Encoding> {
  const { chardet } = await import('jschardet');
  const isNarrow = likelyEncoding(bytes) !== undefined;
  const sample = isNarrow ? cellsBeyondAscii(bytes) : bytes.slice(0, SAMPLE_BYTES);
  const found = chardet.detect(sample, { includeEncodings: detectable.keys(), compatNames: false });
  const encoding = detectable.get(found.encoding ?? '');
  if (!encoding) throw notASheet(name, 'a file of some other program');
  // On a few words the detector is unsure, and takes "niño" for Polish. Windows-1252 is by far the commonest.
  const isUnsure = isNarrow && found.confidence < chardet.MINIMUM_THRESHOLD;
  return isUnsure && readsAsWestern(sample) ? 'windows-1252' : encoding;
}

/** What other code pages give when they are read as Windows-1252. */
const signsOfMisreading = [
  /[^ -~]{3}|(?<!\p{L})[À-ÿ]{2}(?!\p{L})/u, // runs of accents
  /[\x80-\x9fðþýÐÞÝŸŠšŽžƒˆ˜‡¤¦¨¬¯¸]|[Œœ](?![uiU])/u, // rare letters
  /\p{L}[¡-©«¬±¶¹¼-¿×÷]\p{L}|\p{L}{3}[³¹]|[³‚‹]\p{L}|£\p{L}{2}|\p{Ll}[À-Þ]/u, // signs or capitals inside a word
];

function readsAsWestern(sample: Uint8Array): boolean {
  const text = new TextDecoder('windows-1252').decode(sample, { stream: true });
  return !signsOfMisreading.some((sign) => sign.test(text));
}

/**
 * Only these say anything about the encoding, and the first may come after megabytes of plain ASCII.
 * Each stands once, since repeats mislead the detector.
 */
function cellsBeyondAscii(bytes: Uint8Array): Uint8Array {
  const cells = new Set<string>();
  const ends = new Set(strToU8('\r\n\t,;"'));
  let [size, seen] = [0, 0];
  for (let at = 0; at < bytes.length && size < SAMPLE_BYTES && seen < MOST_CELLS_SEEN; at++) {
    if (bytes[at] < 0x80) continue;
    let start = at;
    while (start > 0 && at - start < LONGEST_CELL_SEEN / 2 && !ends.has(bytes[start - 1])) start--;
    while (
      at < bytes.length &&
      !ends.has(bytes[at]) &&
      (at - start < LONGEST_CELL_SEEN || bytes[at] !== 32) &&
      at - start < SAMPLE_BYTES
    )
      at++;
    const cell = strFromU8(bytes.subarray(start, at), true);
    if (!cells.has(cell)) size += cell.length;
    cells.add(cell);
    seen++;
  }
  return strToU8(`${[...cells].join(' ')} `, true);
}

/** A few bad bytes in a file that is otherwise UTF-8. A code page would accept it, and garble every other accent. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const beyondAscii = new TextDecoder().decode(cellsBeyondAscii(bytes)).match(/[^ -~\s]/gu) ?? [];
  return beyondAscii.filter((letter) => letter === '\ufffd').length < beyondAscii.length / 3;
}
