/** A sample of the sheet's texts as points. Labels have no part in it, so it lasts from one refit to the next. */
import type { Workspace } from '../../kernel/workspace';
import { distinctTexts, type DistinctTexts } from '../../likeness/distinct-texts';
import { knowsLanguage } from '../../likeness/language';
import { type Neighbours, neighboursOf } from '../../likeness/neighbours';
import { pointAt, type Points, zeroPoints } from '../../likeness/points';
import { TextSpace } from '../../likeness/text-space';
import { isRead } from '../../meaning/meanings';
import type { Table } from '../../project/table';
import { randomOrder } from '../../sample/fair-set';
import { BLANK, type TextColumn } from '../../table/column';

const MOST_ROWS = 5000;
const MOST_CHARACTERS = 1_500_000;
/** Beyond so many, a label says next to nothing about a text. */
const NEIGHBOURS = 64;
/** The points of so many further texts are kept. */
const MOST_KEPT = 60_000;

/** From the end of the random order, where the pool of the most useful rows starts too. Empty if most rows have no text. */
export function mapRows(table: Table, { codes, levels }: TextColumn): Int32Array {
  const order = randomOrder(table);
  const rows: number[] = [];
  let blanks = 0;
  for (let at = order.length - 1, characters = 0; at >= 0; at--) {
    const row = order[at];
    if (table.project.leftOut.has(row)) continue;
    if (codes[row] === BLANK) {
      blanks++;
      continue;
    }
    characters += levels[codes[row]].length;
    if (rows.push(row) >= MOST_ROWS || characters >= MOST_CHARACTERS) break;
  }
  return Int32Array.from(blanks > rows.length ? [] : rows);
}

/** What can be worked out from the texts alone. */
class Placing {
  readonly space: TextSpace;
  readonly neighbours: Neighbours;
  private readonly kept = new Map<string, Float32Array>();

  /** `encoder` is the id of the one whose meanings count, if any do. */
  constructor(
    private readonly workspace: Workspace,
    texts: readonly string[],
    readonly encoder: string | null,
  ) {
    this.space = new TextSpace(workspace, texts, encoder !== null);
    this.neighbours = neighboursOf(workspace, this.space.points, NEIGHBOURS);
  }

  place(texts: readonly string[]): Points {
    const { kept, space } = this;
    if (kept.size > MOST_KEPT) kept.clear();
    const fresh = [...new Set(texts.filter((text) => !kept.has(text)))];
    const placed = space.place(fresh);
    fresh.forEach((text, at) => kept.set(text, pointAt(placed, at)));
    const points = zeroPoints(texts.length, placed.size);
    texts.forEach((text, at) => points.values.set(kept.get(text) ?? [], at * placed.size));
    // A text that is read later will stand elsewhere.
    if (space.byMeaning)
      for (const text of fresh) if (!isRead(this.workspace.meanings[0], text)) kept.delete(text);
    return points;
  }
}

export interface TextMap extends DistinctTexts {
  column: TextColumn;
  /** Parallel to `texts`. */
  points: Points;
  neighbours: Neighbours;
  byMeaning: boolean;
  place(texts: readonly string[]): Points;
  placeRows(rows: ArrayLike<number>): Points;
}

/** It goes by words until the meaning of all its texts has been read. */
export function textMapOf(workspace: Workspace, column: TextColumn, rows: Int32Array): TextMap {
  const distinct = distinctTexts(column, rows);
  const { texts } = distinct;
  const meanings = workspace.meanings.at(0);
  const byMeaning =
    meanings !== undefined &&
    texts.every((text) => isRead(meanings, text)) &&
    knowsLanguage(meanings.encoder, texts);
  const encoder = byMeaning ? meanings.encoder.id : null;

  const last = workspace.remember(textMapOf, () => ({ placing: null as Placing | null }));
  const held = last.placing?.encoder === encoder ? last.placing : null;
  const isSame =
    held?.space.sample.length === texts.length && held.space.sample.every((text, at) => text === texts[at]);
  const placing = (last.placing = isSame ? held : new Placing(workspace, texts, encoder));
  return {
    ...distinct,
    column,
    points: placing.space.points,
    neighbours: placing.neighbours,
    byMeaning,
    place: (others) => placing.place(others),
    placeRows: (others) => placing.place(Array.from(others, (row) => column.levels[column.codes[row]] ?? '')),
  };
}
