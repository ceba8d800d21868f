/** What a file is, by its bytes: names lie, as when a bank calls a web page ".xls". */

import { strFromU8, unzipSync } from 'fflate';
import { limits } from '../limits';
import { Problem } from '../problem';
import type { Reading } from '../table/sheet';
import { count } from '../words/format';
import { tooLarge } from './grid';

export interface SheetFile {
  name: string;
  bytes: Uint8Array;
}

export type Format = Reading['format'];

const CHOOSE = 'Choose a CSV, Excel, OpenDocument, SPSS or Stata file.';

/* eslint-disable no-control-regex -- these are bytes */
/** [how the file starts, what it is, what to do] */
const otherFiles: [RegExp, string, string][] = [
  [
    /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|....ftyp(?:hei|avif))/s,
    'a picture',
    CHOOSE,
  ],
  [/^%PDF-/, 'a PDF document', 'Copy its table into a spreadsheet and save that as CSV or xlsx.'],
  [/^(?:PAR1.*\0|SQLite format 3)/s, 'a database file', 'Export its table as CSV, and open that file.'],
  [
    /^(?:\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY)/,
    'a compressed archive',
    'Unpack it, and open the spreadsheet inside.',
  ],
  [/^\{\\rtf/, 'a formatted text document', CHOOSE],
  [
    /^(?:\xef\xbb\xbf)?\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/,
    'a JSON file',
    'Convert it to CSV, and open that file.',
  ],
];

export const notASheet = (name: string, what: string, advice = CHOOSE): Problem =>
  new Problem(
    'not-a-spreadsheet',
    `${name} is ${what}, not a spreadsheet that Pigeonhole can read. ${advice}`,
  );

export const damaged = (name: string): Problem =>
  new Problem(
    'damaged-file',
    `${name} is cut off or damaged. Download or save it again, then open the new copy.`,
  );

export const passwordProtected = (name: string, program = 'your spreadsheet program'): Problem =>
  new Problem(
    'password-protected',
    `${name} is protected by a password. Open it in ${program}, save a copy without the password, and open that.`,
  );

const megabytes = (bytes: number): string => `${count(bytes / 1e6)} MB`;

export function checkFileSize(name: string, size: number): void {
  if (size > limits.fileBytes) throw tooLarge(name, `more than ${megabytes(limits.fileBytes)}`);
}

export const isZip = (bytes: Uint8Array): boolean =>
  ['PK\x03\x04', 'PK\x05\x06'].includes(strFromU8(bytes.subarray(0, 4), true));

export function formatOfFile(file: SheetFile): Format {
  const { name, bytes } = file;
  checkFileSize(name, bytes.length);
  const start = strFromU8(bytes.subarray(0, 1024), true);
  const other = otherFiles.find(([pattern]) => pattern.test(start));
  if (other) throw notASheet(name, other[1], other[2]);
  if (isZip(bytes)) return formatOfZip(file);
  if (/^\$FL[23]@/.test(start)) return 'spss';
  if (/^.{8}ENCRYPTEDSAV/s.test(start)) throw passwordProtected(name, 'SPSS');
  // Before Stata 13: the release, the byte order, and two constants.
  if (/^(?:<stata_dta>|[\x66-\x73][\x01\x02]\x01[\0\x01])/.test(start)) return 'stata';

  const isMarkup = /^(?:\xef\xbb\xbf)?\s*<(?:\?xml|!doctype html|html|head|meta|style|table)[\s>]/i.test(
    start,
  );
  if (!isMarkup && !start.startsWith('\xd0\xcf\x11\xe0')) return 'text';
  checkUnstreamed(name, bytes.length);
  return isMarkup ? 'markup' : 'xls';
}

function checkUnstreamed(name: string, size: number): void {
  if (size <= limits.unstreamedBytes) return;
  throw tooLarge(
    name,
    `more than ${megabytes(limits.unstreamedBytes)} of content`,
    'Save it as CSV, which may be larger.',
  );
}

function formatOfZip(file: SheetFile): Format {
  const { name } = file;
  const { paths, unpackedBytes, largestOther, manifest } = lookIntoZip(file);
  const has = (pattern: RegExp) => paths.some((path) => pattern.test(path));
  if (has(/\.iwa$|(?:^|\/)Index\.zip$/)) {
    throw notASheet(
      name,
      'an Apple Numbers file',
      'In Numbers choose File > Export To > Excel, and open that file.',
    );
  }
  if (has(/^(?:word|ppt)\//)) throw notASheet(name, 'a Word or PowerPoint document');
  if (unpackedBytes > limits.unpackedBytes)
    throw tooLarge(name, `more than ${megabytes(limits.unpackedBytes)} once unpacked`);
  if (has(/(?:^|\/)workbook\d*\.xml$/i)) {
    checkUnstreamed(name, largestOther);
    return 'xlsx';
  }

  const isOds = manifest.includes('opendocument.spreadsheet');
  if (manifest.includes('encryption-data')) throw passwordProtected(name);
  if (manifest !== '' && !isOds) throw notASheet(name, 'a text document or presentation');
  if (!isOds && !has(/^xl\/workbook\.bin$/i))
    throw notASheet(name, 'a zip archive', 'Unpack it, and open the spreadsheet inside.');
  checkUnstreamed(name, unpackedBytes);
  return isOds ? 'ods' : 'xlsb';
}

interface ZipContents {
  paths: string[];
  unpackedBytes: number;
  /** The largest part that an xlsx reader must hold whole. */
  largestOther: number;
  manifest: string;
}

function lookIntoZip({ name, bytes }: SheetFile): ZipContents {
  const MANIFEST = 'META-INF/manifest.xml';
  const paths: string[] = [];
  let unpackedBytes = 0;
  let largestOther = 0;
  try {
    const unpacked = unzipSync(bytes, {
      filter: (entry) => {
        paths.push(entry.name);
        unpackedBytes += entry.originalSize;
        if (!/\/(?:worksheets|media|pivotCache|model)\//.test(entry.name))
          largestOther = Math.max(largestOther, entry.originalSize);
        return entry.name === MANIFEST && entry.originalSize < 1e7;
      },
    });
    return {
      paths,
      unpackedBytes,
      largestOther,
      manifest: MANIFEST in unpacked ? strFromU8(unpacked[MANIFEST]) : '',
    };
  } catch {
    throw damaged(name);
  }
}
