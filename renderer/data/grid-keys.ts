interface Place {
  position: number;
  column: number;
}

/** Where a key takes the cursor, as in a spreadsheet. Null for a key that does not move it. */
export function placeAfterKey(
  event: KeyboardEvent,
  from: Place,
  last: Place,
  pageRows: number,
): Place | null {
  const far = event.ctrlKey || event.metaKey;
  const step = far ? Infinity : 1;
  const moves: Record<string, [number, number] | undefined> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    PageUp: [-pageRows, 0],
    PageDown: [pageRows, 0],
    Home: [far ? -Infinity : 0, -Infinity],
    End: [far ? Infinity : 0, Infinity],
  };
  const move = moves[event.key];
  const within = (value: number, most: number) => Math.max(0, Math.min(most, value));
  return move
    ? {
        position: within(from.position + move[0], last.position),
        column: within(from.column + move[1], last.column),
      }
    : null;
}
