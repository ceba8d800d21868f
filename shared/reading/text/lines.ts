/** Stretches of a text file that end with a line, and so can be decoded on their own. */

import { limits } from '../../limits';
import type { Encoding } from '../../table/encodings';
import { count } from '../../words/format';
import type { SheetFile } from '../file-format';
import { tooLarge } from '../grid';

const [LF, CR] = [10, 13];

/** Just past the first line end from `from` on, which is even in UTF-16. In no other encoding is 10 or 13 part of a letter. */
export function nextLineStart({ name, bytes }: SheetFile, encoding: Encoding, from: number): number {
  const width = encoding.startsWith('utf-16') ? 2 : 1;
  const low = encoding === 'utf-16be' ? 1 : 0;
  const unit = (at: number) => (width === 1 ? bytes[at] : bytes[at + low] | (bytes[at + 1 - low] << 8));
  for (let at = from; at < bytes.length; at += width) {
    if (unit(at) === LF || (unit(at) === CR && unit(at + width) !== LF)) return at + width;
    if (at - from > limits.lineBytes) {
      throw tooLarge(
        name,
        `a line of more than ${count(limits.lineBytes / 1e6)} MB`,
        'Check that it is a table.',
      );
    }
  }
  return bytes.length;
}

/** Every line ends with \n, the last too. The \r of a \r\n stays, since inside quotes it is part of the cell. */
export function withLineFeeds(text: string): string {
  const fed = text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
  return fed === '' || fed.endsWith('\n') ? fed : `${fed}\n`;
}

export function lineCount(text: string): number {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}
