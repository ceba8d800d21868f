/** The header again, as where files were joined or pages printed. Each part is read by its own header. */

import { tallied, type Cells } from '../../table/cells';
import { CellsBuilder } from '../../table/cells-builder';
import { spellingKey } from '../../table/spellings';
import type { Grid } from '../grid';
import { filledCount, isValue, isWord, recurs, type Body, type Row } from './body';

/** A header that shares most names with the first has one of them in any few columns. */
const SEARCHED_COLUMNS = 3;

export function sharesMostNames(row: Row, header: Row): boolean {
  const names = new Set(header.filter(Boolean).map(spellingKey));
  const shared = new Set(row.map(spellingKey).filter((key) => names.has(key))).size;
  return shared >= 2 && shared > Math.max(names.size, filledCount(row)) / 2;
}

/** The rows that name the columns of row `top` again, in any order. */
export function findLaterHeaders(body: Body, header: Row, top: number): number[] {
  const alike = rowsWithAName(body, header, top + 1).filter((row) =>
    isLaterHeader(body.rowAt(row), header, body),
  );
  // A survey's second header row has many names of its first.
  const isSecond = (row: number, at: number) => row - 1 === (alike[at - 1] ?? top);
  const found = alike.filter(
    (row, at) => !isSecond(row, at) || isSameRow(body.rowAt(row), body.rowAt(row - 1)),
  );
  // Where every column holds categories, a real row can spell the header ("male,smoker"), but not in another order.
  const isAsFirst = (row: number) => body.rowAt(row).every((text, at) => text === '' || text === header[at]);
  return body.columns.every(({ holds }) => holds === 'categories') && found.every(isAsFirst) ? [] : found;
}

const isSameRow = (a: Row, b: Row): boolean => a.every((text, at) => text === b[at]);

/** The later headers, with the rows of units or questions that follow them as they follow the first. */
export function repeatedRows(
  { rowAt }: Body,
  headerRows: number[],
  laterHeaders: number[],
  end: number,
): number[] {
  const extras = headerRows.slice(1).map(rowAt);
  return laterHeaders.flatMap((header) => {
    const following = extras.map((_, at) => header + 1 + at);
    return [header, ...following.filter((row, at) => row < end && isSameRow(rowAt(row), extras[at]))];
  });
}

function rowsWithAName({ columns }: Body, header: Row, first: number): number[] {
  const names = new Set(header.filter(isWord).map(spellingKey));
  const longest = Math.max(0, ...header.map((name) => name.length));
  const searched = columns
    .filter((_, at) => header[at] !== '')
    .sort((a, b) => a.cells.texts.length - b.cells.texts.length)
    .slice(0, SEARCHED_COLUMNS);
  const rows = new Set<number>();
  for (const { cells } of searched) {
    const { texts, textCounts, codes, numbers } = cells;
    texts.forEach((text, code) => {
      const isRare = textCounts[code] <= Math.max(2, codes.length / 3);
      if (!isRare || text.length > longest + 3 || !names.has(spellingKey(text))) return;
      for (let row = codes.indexOf(code, first); row >= 0; row = codes.indexOf(code, row + 1))
        if (Number.isNaN(numbers?.[row] ?? NaN)) rows.add(row);
    });
  }
  return [...rows].sort((a, b) => a - b);
}

function isLaterHeader(row: Row, header: Row, { columns }: Body): boolean {
  const names = new Set(header.map(spellingKey));
  const isName = (text: string) => names.has(spellingKey(text));
  if (!sharesMostNames(row, header) || row.some((text) => !isName(text) && isValue(text))) return false;
  // A ticked answer repeats its column's name, and a first and a second choice may each be one.
  const isUnexpected = (text: string, at: number) =>
    text !== '' && isName(text) && (columns[at].holds !== 'categories' || !recurs(columns[at], text));
  return row.some(isUnexpected) || isSameRow(row, header);
}

/** Moves each part's cells under the header at row `top`. A name that this lacks gets a new column. */
export function alignParts(grid: Grid, body: Body, top: number, laterHeaders: number[]): Grid {
  const rows = grid.rowNumbers.length;
  const own = body.columns.map(({ position }) => position);
  const positions = new Map(keysOf(body.rowAt(top)).map((key, at) => [key, own[at]]));
  const newNames = new Map<number, string>();
  const parts = [{ start: 0, end: rows, targets: own }];
  for (const start of laterHeaders) {
    const names = body.rowAt(start);
    const targets = keysOf(names).map((key, at) => {
      const position = positions.get(key) ?? grid.columns.length + newNames.size;
      if (!positions.has(key)) newNames.set(position, names[at]);
      positions.set(key, position);
      return position;
    });
    const before = parts[parts.length - 1];
    if (targets.every((target, at) => target === before.targets[at])) continue;
    before.end = start;
    parts.push({ start, end: rows, targets });
  }
  if (parts.length === 1) return grid;

  const builders = new Map([...positions.values()].map((position) => [position, new CellsBuilder(rows)]));
  for (const [position, name] of newNames) if (name !== '') builders.get(position)?.setText(top, name);
  for (const { start, end, targets } of parts)
    body.columns.forEach(({ cells }, at) =>
      builders.get(targets[at])?.setCells(start, stretchOf(cells, start, end)),
    );
  const length = grid.columns.length + newNames.size;
  return {
    rowNumbers: grid.rowNumbers,
    columns: Array.from({ length }, (_, position) => builders.get(position)?.finish(rows) ?? null),
  };
}

/** A repeated name goes by its turn, and a column without one by its place. */
function keysOf(names: Row): string[] {
  const turns = new Map<string, number>();
  return names.map(spellingKey).map((name, at) => {
    turns.set(name, (turns.get(name) ?? 0) + 1);
    return `${name === '' ? at : turns.get(name)} ${name}`;
  });
}

const stretchOf = ({ numbers, codes, texts }: Cells, start: number, end: number): Cells =>
  tallied({ numbers: numbers?.subarray(start, end) ?? null, codes: codes.subarray(start, end), texts });
