/** The next few rows of a queue, each with the origin that its label will get. */
import { BLANK } from '../../table/column';
import { fairSize } from '../../sample/fair-set';
import type { Origin } from '../../project/schemas/labels';
import { labelColumn } from '../../project/label-setup';
import type { Queue } from './queue';
import { type Dealing, rowsOfQueue } from './queue-rows';

export interface Dealt {
  row: number;
  origin: Origin;
}

/** A row that has a label already is being reviewed, whichever queue deals it. */
const originOfQueue: Record<Queue['kind'], Origin> = {
  useful: 'queue',
  more: 'queue',
  sent: 'queue',
  random: 'random',
  sheet: 'sheet',
  'set-aside': 'sheet',
  mistakes: 'corrected',
  again: 'corrected',
  conflicts: 'corrected',
};

/** One card in so many is a random check. Each narrows the interval less than the last, so they thin out. */
function randomCheckPeriod({ table, states }: Dealing): number {
  const size = fairSize(table, states);
  return size < 100 ? 5 : size < 400 ? 10 : Infinity;
}

interface Hand {
  count: number;
  /** Rows on screen or just answered, which the project may not know of yet. */
  except: readonly number[];
  /** Cards shown since the last random check. */
  sinceRandom: number;
}

export function dealRows(dealing: Dealing, { count, except, sinceRandom }: Hand): Dealt[] {
  const { kind } = dealing.queue;
  const { codes } = labelColumn(dealing.table);
  const taken = new Set(except);
  const draw = (rows: Iterator<number>): number | undefined => {
    for (let next = rows.next(); !next.done; next = rows.next())
      if (!taken.has(next.value) && taken.add(next.value)) return next.value;
    return undefined;
  };
  const own = rowsOfQueue(dealing)[Symbol.iterator]();
  const checks = rowsOfQueue({ ...dealing, queue: { kind: 'random' } })[Symbol.iterator]();
  const period = kind === 'useful' ? randomCheckPeriod(dealing) : Infinity;

  const dealt: Dealt[] = [];
  for (let since = sinceRandom; dealt.length < count;) {
    const check = since + 1 >= period ? draw(checks) : undefined;
    const row = check ?? draw(own);
    if (row === undefined) break;
    const isCheck = check !== undefined || kind === 'random';
    dealt.push({
      row,
      origin: isCheck ? 'random' : codes[row] === BLANK ? originOfQueue[kind] : 'corrected',
    });
    since = isCheck ? 0 : since + 1;
  }
  return dealt;
}

/** Null for a queue that ranks all rows and so has no natural end. */
export function rowsLeft(dealing: Dealing): number | null {
  if (dealing.queue.kind === 'more') return null;
  // The same rows as the most useful, and quicker to go through.
  const queue: Queue = dealing.queue.kind === 'useful' ? { kind: 'sheet' } : dealing.queue;
  const rows = rowsOfQueue({ ...dealing, queue })[Symbol.iterator]();
  let left = 0;
  while (!rows.next().done) left++;
  return left;
}
