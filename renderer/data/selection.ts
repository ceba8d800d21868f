/** Which cells are selected, and where keys take the selection, as in Excel. */
import { clamp } from '@shared/clamp';
import type { CellRange } from '@shared/grid/range';

/** A position among the view's rows and a place among the columns. */
export interface GridCell {
  position: number;
  column: number;
}

export interface GridSelection {
  /** Opposite corners. Shift and dragging move `end`. */
  start: GridCell;
  end: GridCell;
  /** Where typing goes. */
  cursor: GridCell;
  /** The column in which a run of Tabs began, to which Enter goes back. */
  tabbedFrom?: number;
}

/** What the keys and the mouse need of the grid. */
export interface SelectableGrid {
  lastCell(): GridCell;
  firstInSight(): GridCell;
  /** Also scrolls to `reveal`. */
  select(selection: GridSelection, reveal?: GridCell): void;
}

export const FIRST_CELL: GridCell = { position: 0, column: 0 };

export const oneCell = (cell: GridCell): GridSelection => ({ start: cell, end: cell, cursor: cell });

export const extendedTo = ({ start }: GridSelection, end: GridCell): GridSelection => ({
  start,
  end,
  cursor: start,
});

export const rangeOf = ({ start, end }: GridSelection): CellRange => ({
  top: Math.min(start.position, end.position),
  bottom: Math.max(start.position, end.position),
  left: Math.min(start.column, end.column),
  right: Math.max(start.column, end.column),
});

export const selectionOf = ({ top, bottom, left, right }: CellRange): GridSelection =>
  extendedTo(oneCell({ position: top, column: left }), { position: bottom, column: right });

export const wholeRows = ({ start, end, cursor }: GridSelection, last: GridCell): GridSelection => ({
  start: { ...start, column: 0 },
  end: { ...end, column: last.column },
  cursor,
});

export const wholeColumns = ({ start, end, cursor }: GridSelection, last: GridCell): GridSelection => ({
  start: { ...start, position: 0 },
  end: { ...end, position: last.position },
  cursor,
});

export function withinSheet({ position, column }: GridCell, last: GridCell): GridCell {
  const within = (value: number, most: number) => clamp(value, 0, most);
  return { position: within(position, last.position), column: within(column, last.column) };
}

type Key = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey'>;

/** After an arrow, Page Up, Page Down, Home or End. Null for any other key. */
export function afterMovingKey(
  selection: GridSelection,
  press: Key,
  last: GridCell,
  pageRows: number,
): GridSelection | null {
  const far = press.ctrlKey || press.metaKey;
  const step = far ? Infinity : 1;
  const moves: Record<string, [down: number, across: number] | undefined> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    PageUp: [-pageRows, 0],
    PageDown: [pageRows, 0],
    Home: [far ? -Infinity : 0, -Infinity],
    End: [far ? Infinity : 0, Infinity],
  };
  const move = moves[press.key];
  if (!move) return null;
  const from = press.shiftKey ? selection.end : selection.cursor;
  const to = withinSheet({ position: from.position + move[0], column: from.column + move[1] }, last);
  return press.shiftKey ? { start: selection.start, end: to, cursor: selection.cursor } : oneCell(to);
}

/** The next cell of a range, down each column or along each row, and round to the first after the last. */
function nextInRange(
  from: GridCell,
  { top, bottom, left, right }: CellRange,
  step: number,
  goesDown: boolean,
): GridCell {
  const height = bottom - top + 1;
  const width = right - left + 1;
  const down = from.position - top;
  const across = from.column - left;
  const at = goesDown ? across * height + down : down * width + across;
  const next = (at + step + height * width) % (height * width);
  return goesDown
    ? { position: top + (next % height), column: left + Math.floor(next / height) }
    : { position: top + Math.floor(next / width), column: left + (next % width) };
}

/** After Enter or Tab. Several selected cells stay selected, and the cursor goes through them. */
export function afterEnterOrTab(
  selection: GridSelection,
  { key, shiftKey }: Key,
  last: GridCell,
): GridSelection {
  const { cursor, tabbedFrom = cursor.column } = selection;
  const range = rangeOf(selection);
  const step = shiftKey ? -1 : 1;
  if (range.top < range.bottom || range.left < range.right)
    return { ...selection, cursor: nextInRange(cursor, range, step, key === 'Enter') };
  if (key === 'Enter')
    return oneCell(withinSheet({ position: cursor.position + step, column: tabbedFrom }, last));

  const column = cursor.column + step;
  if (column >= 0 && column <= last.column) return { ...oneCell({ ...cursor, column }), tabbedFrom };
  const position = cursor.position + step;
  if (position < 0 || position > last.position) return selection;
  return oneCell({ position, column: shiftKey ? last.column : 0 });
}
