import * as z from 'zod';
import { decimalMarks } from './numbers';

/** ', ' and '; ' are for files with a space before each opening quote. 'none' keeps each line as one cell. */
export const separators = [',', ';', '\t', '|', ', ', '; ', 'none'] as const;
export type Separator = (typeof separators)[number];

export const separatorNames: Record<Separator, string> = {
  ',': 'Comma',
  ';': 'Semicolon',
  '\t': 'Tab',
  '|': 'Pipe',
  ', ': 'Comma and space',
  '; ': 'Semicolon and space',
  none: 'None (one column)',
};

export const encodingNames = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16',
  'utf-16be': 'UTF-16 (big-endian)',
  'windows-1252': 'Western European (Windows-1252)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-1258': 'Vietnamese (Windows-1258)',
  'windows-874': 'Thai (Windows-874)',
  shift_jis: 'Japanese (Shift JIS)',
  'euc-jp': 'Japanese (EUC-JP)',
  gb18030: 'Simplified Chinese (GB 18030)',
  big5: 'Traditional Chinese (Big5)',
  'euc-kr': 'Korean (EUC-KR)',
  'koi8-r': 'Russian (KOI8-R)',
  'koi8-u': 'Ukrainian (KOI8-U)',
  macintosh: 'Western European (Mac)',
} as const;
export type Encoding = keyof typeof encodingNames;
export const encodings = Object.keys(encodingNames) as [Encoding, ...Encoding[]];

/** What a person decided about reading a file. Whatever is left out is worked out from the file. */
export const readOptionsSchema = z.object({
  sheet: z.string().optional(),
  /** The file's own row number, or null for "no header". */
  headerRow: z.number().int().min(1).nullable().optional(),
  separator: z.enum(separators).optional(),
  decimalMark: z.enum(decimalMarks).optional(),
  encoding: z.enum(encodings).optional(),
  /** Row numbers that count as data although they look like a title, a total or a footnote. */
  keepRows: z.array(z.number().int().min(1)).optional(),
});

export type ReadOptions = z.infer<typeof readOptionsSchema>;
