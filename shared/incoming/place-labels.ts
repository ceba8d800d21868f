/** Which of the project's rows each of another file's labels is for. */
import type { FoundRows } from '../matching/find-rows';
import { NO_ROW } from '../matching/pairs';
import { BLANK } from '../table/column';

/** In place of a row of the project. `REPEATED`: the file has said the same of that row already. */
export const [UNMATCHED, UNCLEAR, REPEATED] = [-2, -3, -4];

/** Gives the rows under a key, in order. */
function rowsByKey(keys: Int32Array, size: number): (key: number) => number[] {
  const first = new Int32Array(size).fill(NO_ROW);
  const next = new Int32Array(keys.length);
  for (let row = keys.length - 1; row >= 0; row--) {
    next[row] = first[keys[row]];
    first[keys[row]] = row;
  }
  return (key) => {
    const rows = [];
    for (let row = first[key]; row !== NO_ROW; row = next[row]) rows.push(row);
    return rows;
  };
}

/** Some rows, and the codes of all rows' labels. */
interface Labelled {
  rows: number[];
  labels: Int32Array;
}

/** Among equal rows a label is placed only where it makes no difference which of them was meant. */
function placeAmongEqualRows(theirs: Labelled, ours: Labelled, places: Int32Array): void {
  const oursByLabel = new Map<number, number[]>();
  for (const own of ours.rows) {
    const same = oursByLabel.get(ours.labels[own]);
    if (same) same.push(own);
    else oursByLabel.set(ours.labels[own], [own]);
  }
  const rest: number[] = [];
  for (const row of theirs.rows) {
    const agreeing = oursByLabel.get(theirs.labels[row])?.pop();
    if (agreeing === undefined) rest.push(row);
    else places[row] = agreeing;
  }

  const open = [...oursByLabel.values()].flat();
  const isUnanimous = rest.every((row) => theirs.labels[row] === theirs.labels[rest[0]]);
  const coversOpenRows = isUnanimous && open.length > 0 && rest.length >= open.length;
  rest.forEach((row, at) => {
    if (coversOpenRows) places[row] = open[at] ?? REPEATED;
    else places[row] = open.length === 0 && oursByLabel.has(theirs.labels[row]) ? REPEATED : UNCLEAR;
  });
}

/** By the file's row: a row of the project, one of the constants above, or NO_ROW where it has no label. */
export function placeLabels(found: FoundRows, ourLabels: Int32Array, theirLabels: Int32Array): Int32Array {
  const size = found.ours.length + found.theirs.length;
  const [oursOf, theirsOf] = [rowsByKey(found.ours, size), rowsByKey(found.theirs, size)];
  const isKnown = new Uint8Array(size);
  for (const key of found.ours) isKnown[key] = 1;
  // A file that is partly new may equal the project's rows by chance alone.
  const isWithin = found.theirs.every((key) => isKnown[key]);

  const places = theirLabels.map((label, row) => {
    if (label === BLANK) return NO_ROW;
    if (!isKnown[found.theirs[row]]) return UNMATCHED;
    return found.strangers[row] ? UNCLEAR : NO_ROW;
  });
  const isWaiting = (row: number) => places[row] === NO_ROW && theirLabels[row] !== BLANK;
  found.theirs.forEach((key, row) => {
    if (!isWaiting(row)) return;
    const theirs = theirsOf(key).filter(isWaiting);
    const ours = oursOf(key).filter((own) => isWithin || found.isRepeated[own]);
    if (ours.length === 1 && theirs.length === 1) places[row] = ours[0];
    else
      placeAmongEqualRows({ rows: theirs, labels: theirLabels }, { rows: ours, labels: ourLabels }, places);
  });
  return places;
}
