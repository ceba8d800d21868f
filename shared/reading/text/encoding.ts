/** Bytes into text. Decoding is strict: a byte that does not fit is a message, never a garbled letter. */

import iconv from 'iconv-lite/web';
import { Problem } from '../../problem';
import { encodingNames, encodings, type Encoding } from '../../table/encodings';
import { notASheet, type SheetFile } from '../file-format';

export function decode({ name, bytes }: SheetFile, encoding: Encoding, from: number, to: number): string {
  try {
    return iconv.decode(bytes.subarray(from, to), encoding, { fatal: true });
  } catch {
    const text = iconv.decode(bytes.subarray(0, Math.min(to, 4e8)), encoding);
    const line = (text.slice(0, text.indexOf('\ufffd')).match(/\r\n?|\n/g)?.length ?? 0) + 1;
    throw new Problem(
      'wrong-encoding',
      `Line ${line} of ${name} has a character that does not fit the encoding ${encodingNames[encoding]}. ` +
        'Open it in your spreadsheet program and save it again as “CSV UTF-8”.',
    );
  }
}

/** The detector's names for what it may choose from, and ours. */
const detectable = new Map<string, Encoding>([
  ['ascii', 'utf-8'],
  ['utf-8-sig', 'utf-8'],
  ['utf-16', 'utf-16le'],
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

const SAMPLE_BYTES = 100_000;

/** A code page that the detector scores this close to its best may as well be the right one. */
const CLOSE = 0.7;
/** Under this score it has nothing to go by. */
const CLUELESS = 0.01;
const COMMONEST = 'windows-1252';
/** The commonest wins a tie, which is wider where a file has only signs such as £ and no word to score. */
const [TIE, CLUELESS_TIE] = [0.9, 0.45];

export interface Detected {
  encoding: Encoding;
  /** Where the guess is too weak to go on with: what else to offer the person. */
  rivals: Encoding[];
}

export async function detectEncoding({ name, bytes }: SheetFile): Promise<Detected> {
  const { chardet } = await import('jschardet');
  const [best, ...others] = chardet.detectAll(bytes.subarray(sampleStart(bytes)), {
    includeEncodings: [...detectable.keys()],
    compatNames: false,
    ignoreThreshold: true,
    maxBytes: SAMPLE_BYTES,
  });
  const encoding = detectable.get(best.encoding ?? '');
  if (!encoding) throw notASheet(name, 'a file of some other program');
  // The detector has one name for both byte-order marks.
  if (best.encoding === 'utf-16' && bytes[0] === 0xfe) return { encoding: 'utf-16be', rivals: [] };
  const within = (share: number) =>
    others
      .filter(({ confidence }) => confidence >= share * best.confidence)
      .flatMap((other) => detectable.get(other.encoding ?? '') ?? []);
  const isClueless = best.confidence < CLUELESS;
  if (encoding === COMMONEST || (isClueless && within(CLUELESS_TIE).includes(COMMONEST)))
    return { encoding: COMMONEST, rivals: [] };
  // The Mac's old code page is too rare to ask about on a tie.
  if (within(TIE).includes(COMMONEST))
    return { encoding: COMMONEST, rivals: [encoding, ...within(TIE)].filter((one) => one !== 'macintosh') };
  const close = within(CLOSE);
  return { encoding, rivals: close.length > 0 || isClueless ? [COMMONEST, ...close] : [] };
}

/** The detector reads only a sample, and a file's first accent may come after megabytes of plain ASCII. */
function sampleStart({ buffer, byteOffset, length }: Uint8Array): number {
  const view = new DataView(buffer, byteOffset, length);
  let at = 0;
  while (at + 4 <= length && (view.getUint32(at) & 0x80808080) === 0) at += 4;
  return Math.max(0, at - 1000);
}
