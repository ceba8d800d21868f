/** What was noticed while a file was read, each with its fix. */

import { cellText } from '../table/cells';
import type { Encoding } from '../table/encodings';
import type { Reading, SetAside, SheetNote } from '../table/sheet';
import { listed, plural, quoted } from '../words/format';
import type { FoundTable } from './finding/find-table';
import { rangeText, type Range } from './finding/range';
import { encodingNotes } from './text/encoding-note';

const MOST_NAMED = 3;
const MOST_OFFERED = 5;
const LONGEST_SUMMARY = 20;

const reasonWords: Record<SetAside['reason'], string> = {
  title: 'above the header',
  'extra-header': 'as part of the header',
  'repeated-header': 'as a repeat of the header',
  total: 'as a total',
  footnote: 'as a footnote',
  'other-table': 'as another table',
};

/** What the reader of a text file could not be sure of. */
export interface Doubts {
  looksCutOff: boolean;
  rivals: Encoding[];
}

export function sheetNotes(
  table: FoundTable,
  reading: Reading,
  { looksCutOff, rivals }: Doubts,
): SheetNote[] {
  return [
    ...(looksCutOff ? cutOffNotes(table) : []),
    ...overflowNotes(table, reading),
    ...encodingNotes(table, reading, rivals),
    ...otherTableNotes(table, reading),
    ...rangeNotes(reading),
    ...headerNotes(table, reading),
    ...gatheredNotes(table, reading),
    ...setAsideNotes(reading),
    ...otherSheetNotes(reading),
  ];
}

/** The largest table is taken, unless another is nearly as long. */
function otherTableNotes({ ranges }: FoundTable, { options }: Reading): SheetNote[] {
  if (!ranges) return [];
  const { own, others, all } = ranges;
  // Row numbers that were chosen for this table mean nothing in another.
  const { headerRow, keepRows, ...kept } = options;
  const offer = (range: Range) => ({
    label: `Read ${rangeText(range)}`,
    options: { ...kept, range: rangeText(range) },
  });
  const offers = [
    ...others.slice(0, MOST_OFFERED).map(offer),
    { ...offer(all), label: 'Read all as one table' },
  ];
  const places = listed(others.map(rangeText));
  const message = `The table in ${rangeText(own)} was read. The sheet also has ${others.length === 1 ? 'one' : 'tables'} in ${places}.`;
  const rowsOf = ({ firstRow, lastRow }: Range) => lastRow - firstRow + 1;
  if (others.every((other) => rowsOf(other) < Math.max(LONGEST_SUMMARY, rowsOf(own) / 2)))
    return [{ code: 'other-tables', message, fixes: offers }];
  const question = `The sheet has a table in ${rangeText(own)}, and also in ${places}. Which holds your rows?`;
  return [{ code: 'other-tables', message, question, fixes: [offer(own), ...offers] }];
}

function rangeNotes({ options: { range, headerRow, keepRows, ...options } }: Reading): SheetNote[] {
  if (range === undefined) return [];
  const fixes = [{ label: 'Look at the whole sheet', options }];
  return [{ code: 'range', message: `The cells in ${range} were read.`, fixes }];
}

function gatheredNotes({ gathered }: FoundTable, { options }: Reading): SheetNote[] {
  if (gathered.length === 0) return [];
  const message = `The answers to ${listed(gathered.map(quoted), MOST_NAMED)} stood in a column each. Each question now has one column.`;
  const fixes = [{ label: 'Keep them apart', options: { ...options, answersApart: true } }];
  return [{ code: 'answers-gathered', message, fixes }];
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

function headerNotes({ columns, headerRow, rowNumbers }: FoundTable, { options }: Reading): SheetNote[] {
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
function overflowNotes({ columns, rowNumbers, headerRow }: FoundTable, { format }: Reading): SheetNote[] {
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

function cutOffNotes({ rowNumbers, setAside }: FoundTable): SheetNote[] {
  const last = rowNumbers[rowNumbers.length - 1];
  if (setAside.some(({ row }) => row > last)) return [];
  const message = `The file ends in the middle of row ${last}, so it may be cut off. If rows are missing, export it again.`;
  return [{ code: 'cut-off', message }];
}

function otherSheetNotes({ sheet, sheetNames, options }: Reading): SheetNote[] {
  const others = sheetNames.filter((name) => name !== sheet);
  if (sheet === null || others.length === 0 || options.sheet !== undefined) return [];
  const message = `The sheet ${quoted(sheet)} was read. The workbook also has ${listed(others.map(quoted))}, of which a saved project keeps a copy.`;
  const fixes = others
    .slice(0, MOST_OFFERED)
    .map((name) => ({ label: `Read ${quoted(name)}`, options: { sheet: name } }));
  return [{ code: 'other-sheets', message, fixes }];
}
