import iconv from 'iconv-lite/web';
import { Problem } from '../../problem';
import { type Encoding, encodings } from '../../table/encodings';
import { quoted } from '../../words/format';

/** Other names and code page numbers that SPSS writes. */
const otherNames = new Map<string, Encoding>([
  ['65001', 'utf-8'],
  ['28591', 'windows-1252'],
  ['iso-8859-1', 'windows-1252'],
  ['932', 'shift_jis'],
  ['31j', 'shift_jis'],
  ['936', 'gb18030'],
  ['gbk', 'gb18030'],
  ['949', 'euc-kr'],
  ['950', 'big5'],
]);

const SHORT = 32;

/** A dataset's texts, in the encoding that a person chose, or else in the one that it declares. */
export class Strings {
  private declared: string | undefined;
  /** For a file that names none: UTF-8 until some text is not. */
  private found: Encoding = 'utf-8';

  constructor(
    private readonly fileName: string,
    private readonly chosen: Encoding | undefined,
  ) {}

  get encoding(): string {
    return this.chosen ?? this.declared ?? this.found;
  }

  /** By its name or its code page. */
  declare(name: string): void {
    const bare = name.toLowerCase().replace(/^(?:windows-|cp)/, '');
    const known = encodings.find((encoding) => encoding === bare || encoding === `windows-${bare}`);
    this.declared = known ?? otherNames.get(bare) ?? name;
    if (iconv.encodingExists(this.encoding)) return;
    throw new Problem(
      'wrong-encoding',
      `${this.fileName} is in the encoding ${quoted(name)}, which Pigeonhole does not know. Save it again as Unicode.`,
    );
  }

  /** Up to a zero byte, without the spaces that pad it. A field of fixed width may end in half a character, which is dropped. */
  read(field: Uint8Array): string {
    let [end, bits] = [0, 0];
    while (end < field.length && field[end] !== 0) bits |= field[end++];
    while (end > 0 && field[end - 1] === 0x20) end--;
    // Most texts are short and plain ASCII, and a decoder takes longer to start than they take to read.
    if (bits < 0x80 && end <= SHORT) {
      let plain = '';
      for (let at = 0; at < end; at++) plain += String.fromCharCode(field[at]);
      return plain;
    }
    const bytes = field.subarray(0, end);
    const named = this.chosen ?? this.declared;
    const text = iconv.decode(bytes, named ?? 'utf-8');
    if (!text.includes('\ufffd')) return text;
    if (named) return text.replace(/\ufffd{1,3}$/, '');
    // Text by text, since pandas writes both encodings into one Stata 13 file.
    return iconv.decode(bytes, (this.found = 'windows-1252'));
  }
}
