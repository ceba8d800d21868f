import { useEventListener, useRafFn } from '@vueuse/core';
import { useEditing } from './editing-store';
import { useGrid } from './grid-store';
import { type GridCell, extendedTo, oneCell, type SelectableGrid, wholeRows } from './selection';

interface Point {
  x: number;
  y: number;
}

interface PointedGrid extends SelectableGrid {
  /** The cell that lies at a point of the window, or would if the grid reached that far. */
  cellAt(point: Point): GridCell;
  /** The part of the window in which cells are seen. */
  cellsBox(): DOMRect;
  reveal(cell: GridCell): void;
}

interface Drag {
  from: Point;
  /** Null until the mouse has moved. */
  at: Point | null;
  clicked: GridCell;
  isOfRows: boolean;
}

/** A hand that shakes during a click selects no range. */
const LEAST_PIXELS = 4;

/** Gives what a press on a cell does. A null `column` is the row's number, which selects whole rows. */
export function useGridMouse(sheet: PointedGrid) {
  const grid = useGrid();
  const editing = useEditing();
  let drag: Drag | null = null;

  function extendTo(end: GridCell, isOfRows: boolean): void {
    const extended = extendedTo(grid.selection ?? oneCell(end), end);
    sheet.select(
      isOfRows
        ? { ...wholeRows(extended, sheet.lastCell()), cursor: { ...extended.cursor, column: end.column } }
        : extended,
    );
  }

  /** On every frame, so that the grid goes on scrolling while the mouse rests outside it. */
  function follow(): void {
    if (!drag?.at) return;
    const { at, clicked, isOfRows } = drag;
    const pointed = sheet.cellAt(at);
    const end = isOfRows ? { ...pointed, column: clicked.column } : pointed;
    const { top, bottom, left, right } = sheet.cellsBox();
    if (at.y < top || at.y > bottom || (!isOfRows && (at.x < left || at.x > right))) sheet.reveal(end);
    extendTo(end, isOfRows);
  }

  const frames = useRafFn(follow, { immediate: false });
  useEventListener('mousemove', ({ clientX: x, clientY: y }) => {
    if (drag && (drag.at || Math.hypot(x - drag.from.x, y - drag.from.y) >= LEAST_PIXELS)) drag.at = { x, y };
  });
  useEventListener(['mouseup', 'blur'], () => {
    follow();
    drag = null;
    frames.pause();
  });

  return (event: MouseEvent, position: number, column: number | null): void => {
    // While the grid is behind, the rows on screen are about to be replaced by others.
    if (grid.behind || event.button !== 0) return;
    void editing.commit();
    const clicked = { position, column: column ?? sheet.firstInSight().column };
    const isOfRows = column === null;
    if (!event.shiftKey) grid.selection = null;
    extendTo(clicked, isOfRows);
    drag = { from: { x: event.clientX, y: event.clientY }, at: null, clicked, isOfRows };
    frames.resume();
  };
}
