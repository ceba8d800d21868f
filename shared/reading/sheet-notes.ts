/** What was noticed while a file was read, each with its fix. */

import { cellText } from '../table/cells';
import { encodingNames } from '../table/encodings';
import type { Reading, SetAside, SheetNote } from '../table/sheet';
import { listed, plural, quoted } from '../words/format';
import type { Table } from './finding/find-table';

const MOST_NAMED = 3;
const MOST_SHEETS_OFFERED = 5;

const reasonWords: Record<SetAside['reason'], string> = {
  title: 'above the header',
  'extra-header': 'as part of the header',
  'repeated-header': 'as a repeat of the header',
  total: 'as a total',
  footnote: 'as a footnote',
  'other-table': 'as another table',
};

export function sheetNotes(table: Table, reading: Reading, looksCutOff: boolean): SheetNote[] {
  return [
    ...(looksCutOff ? cutOffNotes(table) : []),
    ...overflowNotes(table, reading),
    ...encodingNotes(table, reading),
    ...headerNotes(table, reading),
    ...setAsideNotes(reading),
    ...otherSheetNotes(reading),
  ];
}

/** A code page is always a guess, and a person can tell at a glance whether it was right. */
function encodingNotes({ columns }: Table, { encoding, options }: Reading): SheetNote[] {
  if (encoding === null || encoding.startsWith('utf') || options.encoding) return [];
  const texts = columns.flatMap(
    ({ name, cells }) => [name, ...cells.texts].find((text) => /[^ -~\s]/.test(text)) ?? [],
  );
  if (texts.length === 0) return [];
  const message = `The file was read as ${encodingNames[encoding]}. If ${quoted(texts[0])} looks wrong, choose another encoding, or save the file as “CSV UTF-8”.`;
  return [{ code: 'encoding-guessed', message }];
}

function setAsideNotes({ setAside, options }: Reading): SheetNote[] {
  return [...new Set(setAside.map(({ reason }) => reason))].map((reason) => {
    const rows = setAside.filter((row) => row.reason === reason);
    const named = listed(
      rows.map(({ row, text }, at) => (at < MOST_NAMED ? `${row} (${quoted(text)})` : '')),
      MOST_NAMED,
    );
    const isOne = rows.length === 1;
    const keepRows = [...(options.keepRows ?? []), ...rows.map(({ row }) => row)];
    return {
      code: `set-aside-${reason}`,
      message: `${isOne ? 'Row' : 'Rows'} ${named} ${isOne ? 'was' : 'were'} set aside ${reasonWords[reason]}.`,
      fixes: [{ label: isOne ? 'Bring it back' : 'Bring them back', options: { ...options, keepRows } }],
    };
  });
}

function headerNotes({ columns, headerRow, rowNumbers }: Table, { options }: Reading): SheetNote[] {
  if (headerRow === null) {
    if (options.headerRow === null) return [];
    const message = `Row ${rowNumbers[0]} looks like data rather than a header, so the columns are named by their letters.`;
    const fix = {
      label: `Use row ${rowNumbers[0]} as the header`,
      options: { ...options, headerRow: rowNumbers[0] },
    };
    return [{ code: 'no-header', message, fixes: [fix] }];
  }
  const renamed = columns.filter(({ name, header }) => name !== header).map(({ name }) => quoted(name));
  if (renamed.length === 0) return [];
  const subject =
    renamed.length === 1
      ? 'One column has a blank or repeated header, and is'
      : `${plural(renamed.length, 'column')} have blank or repeated headers, and are`;
  return [{ code: 'columns-named', message: `${subject} called ${listed(renamed)} here.` }];
}

/** In a text file, a few rows that run past the header usually hold a separator that lacks its quotes. */
function overflowNotes({ columns, rowNumbers, headerRow }: Table, { format }: Reading): SheetNote[] {
  if (format !== 'text' || headerRow === null) return [];
  const lastNamed = columns.reduce((last, { header }, at) => (header === '' ? last : at), -1);
  const beyond = columns[lastNamed + 1]?.cells;
  if (!beyond || beyond.textCounts[0] === 0) return [];
  const rows = [...rowNumbers.filter((_, row) => cellText(beyond, row).trim() !== '')].map(String);
  if (rows.length === 0) return [];
  const message =
    `${rows.length === 1 ? `Row ${rows[0]} has` : `Rows ${listed(rows)} have`} more cells than the header. ` +
    'If a cell there holds the separator without quotes around it, the cells after it have moved to the right: check them.';
  return [{ code: 'long-rows', message }];
}

function cutOffNotes({ rowNumbers, setAside }: Table): SheetNote[] {
  const last = rowNumbers[rowNumbers.length - 1];
  if (setAside.some(({ row }) => row > last)) return [];
  const message = `The file ends in the middle of row ${last}, so it may be cut off. If rows are missing, export it again.`;
  return [{ code: 'cut-off', message }];
}

function otherSheetNotes({ sheet, sheetNames, options }: Reading): SheetNote[] {
  const others = sheetNames.filter((name) => name !== sheet);
  if (sheet === null || others.length === 0 || options.sheet !== undefined) return [];
  const message = `The sheet ${quoted(sheet)} was read. The workbook also has ${listed(others.map(quoted))}.`;
  const fixes = others
    .slice(0, MOST_SHEETS_OFFERED)
    .map((name) => ({ label: `Read ${quoted(name)}`, options: { sheet: name } }));
  return [{ code: 'other-sheets', message, fixes }];
}
