/** Which of another file's rows are which of the project's: by an ID column or by content, never by position alone. */
import type { Table } from '../project/table';
import { type Column, isBlank } from '../table/column';
import type { Sheet } from '../table/sheet';
import { agree, IdEvidence, isUnique, type Versions, wasRounded } from './ids';
import { repeatedBlocks, sharedStretches } from './overlap';
import { countKeys, type Keys, NO_ROW } from './pairs';
import { allSameRecords, repeatsAreRare, type SameRecords, sameRecords } from './same-records';
import { Stack } from './stack';

/** The file's rows that have another cell in this column than the project's row of their ID. */
export interface ChangedColumn {
  column: string;
  rows: Int32Array;
}

interface Found extends Keys, SameRecords {
  /** Null where the keys stand for content. */
  id: string | null;
  /** By the file's row: the project's row of its ID, or NO_ROW. */
  byId: Int32Array;
  /** By the file's row: the file's first row of the same record. */
  records: Int32Array;
  /** By the file's row: 1 where it has the ID of a row that it is mostly unlike. */
  strangers: Uint8Array;
  changed: ChangedColumn[];
}

export interface FoundRows extends Found {
  /** ID columns whose values name other rows in the file, as a count from 1 in every file does. */
  doubtedIds: string[];
  /** ID columns whose long numbers a spreadsheet has rounded in the file. */
  roundedIds: string[];
}

/** By key: the last of the project's rows that has it, or NO_ROW. */
function lastRowsOf({ ours, theirs }: Keys): Int32Array {
  const last = new Int32Array(ours.length + theirs.length).fill(NO_ROW);
  ours.forEach((key, row) => (last[key] = row));
  return last;
}

/** By the key of an ID: 1 where the project has it for several records. */
function sharedIds(byId: Keys, byContent: Keys): Uint8Array {
  const lastOfId = lastRowsOf(byId);
  const isShared = new Uint8Array(lastOfId.length);
  byId.ours.forEach((key, row) => {
    if (byContent.ours[row] !== byContent.ours[lastOfId[key]]) isShared[key] = 1;
  });
  return isShared;
}

/**
 * Keys by ID. Rows without one go by content, unless a correction gave them one that the file knows. So do rows
 * whose ID the project has for several records, where a row of the file that equals none is taken for the latest.
 */
function keysById(id: Column, byId: Keys, byContent: Keys, isShared: Uint8Array): Keys {
  const [lastOfId, lastOfContent] = [lastRowsOf(byId), lastRowsOf(byContent)];
  const ours = byId.ours.map((key, row) => (isBlank(id, key) || isShared[key] ? byContent.ours[row] : key));
  const theirs = byId.theirs.map((key, row) => {
    const content = byContent.theirs[row];
    if (isBlank(id, key)) return content;
    if (!isShared[key]) return key;
    return lastOfContent[content] === NO_ROW ? ours[lastOfId[key]] : content;
  });
  return { ours, theirs };
}

/** Rows of the file that share an ID are one record, unless they are strangers to each other. */
function recordsById(
  id: Column,
  byId: Keys,
  byContent: Keys,
  areStrangers: (a: number, b: number) => boolean,
): Int32Array {
  const rowCount = byId.ours.length;
  const firstOfId = new Int32Array(rowCount + byId.theirs.length).fill(NO_ROW);
  const recordOfContent = firstOfId.slice();
  return byId.theirs.map((key, row) => {
    if (isBlank(id, rowCount + row)) return row;
    if (firstOfId[key] === NO_ROW) firstOfId[key] = row;
    const [first, content] = [firstOfId[key], byContent.theirs[row]];
    if (recordOfContent[content] === NO_ROW)
      recordOfContent[content] =
        first === row || areStrangers(rowCount + first, rowCount + row) ? row : first;
    return recordOfContent[content];
  });
}

/** A blank is no change, since a file may simply lack what the project knows. */
function changedColumns(
  others: readonly Versions[],
  rows: Int32Array,
  partners: Int32Array,
  rowCount: number,
) {
  return others.flatMap((versions): ChangedColumn[] => {
    const isFilled = (row: number) => versions.every((column) => !isBlank(column, rowCount + row));
    const changed = rows.filter((row) => isFilled(row) && !agree(versions, partners[row], rowCount + row));
    return changed.length > 0 ? [{ column: versions[0].name, rows: changed }] : [];
  });
}

const nothingMore = ({ theirs }: Keys) => ({
  byId: theirs.map(() => NO_ROW),
  records: theirs.map((_, row) => row),
  strangers: new Uint8Array(theirs.length),
  changed: [],
});

/** A column that the person chose is followed without being held against the others. */
function findById(
  stack: Stack,
  id: Column,
  { columns, byContent, isChosen }: { columns: readonly Column[]; byContent: Keys; isChosen: boolean },
): Found | 'shared' | 'doubted' {
  const { rowCount } = stack;
  const byId = stack.keysOf([id]);
  if (!isUnique(id, byId, byContent, stack.sheets))
    return isChosen ? { ...byId, ...allSameRecords(byId), ...nothingMore(byId), id: id.name } : 'shared';

  const isShared = sharedIds(byId, byContent);
  const keys = keysById(id, byId, byContent, isShared);
  const lastOfKey = lastRowsOf(keys);
  const partners = keys.theirs.map((key, row) => (isBlank(id, rowCount + row) ? NO_ROW : lastOfKey[key]));
  const others = columns.filter((column) => column !== id).map((column) => stack.versionsOf(column));
  const evidence = new IdEvidence(partners, isChosen ? [] : others, rowCount);
  if (!evidence.namesSameRows) return 'doubted';

  const differing = partners
    .map((_, row) => row)
    .filter((row) => partners[row] !== NO_ROW && byContent.theirs[row] !== byContent.ours[partners[row]]);
  const strangers = new Uint8Array(partners.length);
  for (const row of differing) {
    // An ID that has stood for several records, such as a customer's in each month's file, may stand for one more.
    const wasReused = !isChosen && isShared[byId.theirs[row]] === 1;
    strangers[row] = Number(wasReused || evidence.areStrangers(partners[row], rowCount + row));
  }
  return {
    ...keys,
    ...allSameRecords(keys),
    id: id.name,
    byId: partners,
    records: recordsById(id, byId, byContent, (a, b) => evidence.areStrangers(a, b)),
    strangers,
    changed: changedColumns(others, differing, partners, rowCount),
  };
}

function findByContent(stack: Stack, columns: readonly Column[], keys: Keys): Found {
  const layout = { sheets: stack.sheets, fileNumbers: stack.file.rowNumbers };
  return {
    ...keys,
    ...sameRecords(keys, { columns, rows: stack.ownRows }, layout),
    ...nothingMore(keys),
    ...(repeatsAreRare(keys) && { records: repeatedBlocks(keys.theirs) }),
    id: null,
  };
}

const SHORTEST_STRETCH = 5;

/**
 * A text column serves as the ID where the file shares a stretch of its texts in order and other cells there have
 * changed. If every row of the file is such a row, they are rather the same texts from another source.
 */
function standsForId(stack: Stack, column: Column, byContent: Keys): boolean {
  if (column.kind !== 'text' || stack.columns.length === 1) return false;
  const byText = stack.keysOf([column]);
  if (!repeatsAreRare(byText) || !isUnique(column, byText, byContent, stack.sheets)) return false;
  const counts = countKeys(byText.ours, byText.ours.length + byText.theirs.length);
  const stretches = stack.sheets.flatMap((sheet) =>
    sharedStretches(byText, sheet, (key) => counts[key] / stack.rowCount),
  );
  return stretches.some(({ ours, theirs, length }) => {
    const changed = byContent.theirs
      .subarray(theirs, theirs + length)
      .filter((key, at) => key !== byContent.ours[ours + at]).length;
    return length >= SHORTEST_STRETCH && changed > 0 && changed < byText.theirs.length;
  });
}

/**
 * `file` has the columns to compare, under the project's names. An undefined `wantedId` takes the first ID column
 * that holds up, and null takes none. Costs a few passes over the cells of both.
 */
export function findRows(table: Table, file: Sheet, wantedId: string | null | undefined): FoundRows {
  const stack = new Stack(table, file);
  const roundedIds = stack.columns
    .filter((column) => column.name !== wantedId && wasRounded(column, table.rowCount))
    .map(({ name }) => name);
  const intact = stack.columns.filter(({ name }) => !roundedIds.includes(name));
  const columns = intact.length > 0 ? intact : stack.columns;
  const byContent = stack.keysOf(columns);

  const isChosen = wantedId !== undefined;
  const doubtedIds: string[] = [];
  for (const id of intact.filter(({ name, kind }) => (isChosen ? name === wantedId : kind === 'id'))) {
    const found = findById(stack, id, { columns, byContent, isChosen });
    if (typeof found !== 'string') return { ...found, doubtedIds, roundedIds };
    if (found === 'doubted') doubtedIds.push(id.name);
  }
  const text =
    isChosen || doubtedIds.length > 0 ? undefined : intact.find((one) => standsForId(stack, one, byContent));
  const byText = text && findById(stack, text, { columns, byContent, isChosen: true });
  if (typeof byText === 'object') return { ...byText, doubtedIds, roundedIds };

  const trusted = columns.filter(({ name }) => !doubtedIds.includes(name));
  const found =
    trusted.length === 0 || doubtedIds.length === 0
      ? findByContent(stack, columns, byContent)
      : findByContent(stack, trusted, stack.keysOf(trusted));
  return { ...found, doubtedIds, roundedIds };
}
