/** The next few rows of a queue, each with the origin that its label will get. */
import { BLANK } from '../../table/column';
import { fairSize, FEWEST_FAIR_ROWS } from '../../sample/fair-set';
import type { Origin } from '../../project/schemas/labels';
import { labelColumn } from '../../project/label-setup';
import type { Queue } from './queue';
import { type QueueState, rowsOfQueue } from './queue-rows';

export interface QueuedRow {
  row: number;
  origin: Origin;
}

/** A row that has a label already is being reviewed, whichever queue offers it. */
const originOfQueue: Record<Queue['kind'], Origin> = {
  useful: 'queue',
  more: 'queue',
  sent: 'queue',
  random: 'random',
  overlap: 'random',
  sheet: 'sheet',
  'set-aside': 'sheet',
  mistakes: 'corrected',
  again: 'corrected',
  conflicts: 'corrected',
};

/** One card in so many is a random check. They come thick until an accuracy can be shown, and then thin out. */
function randomCheckPeriod({ table, states }: QueueState): number {
  const size = fairSize(table, states);
  if (size < FEWEST_FAIR_ROWS) return 2;
  return size < 100 ? 5 : size < 400 ? 10 : Infinity;
}

interface NextRowsRequest {
  count: number;
  /** Rows on screen or just answered, which the project may not know of yet. */
  except: readonly number[];
  /** Cards shown since the last random check. */
  sinceRandom: number;
}

export function nextRows(
  queueState: QueueState,
  { count, except, sinceRandom }: NextRowsRequest,
): QueuedRow[] {
  const { kind } = queueState.queue;
  const { codes } = labelColumn(queueState.table);
  const taken = new Set(except);
  const draw = (rows: Iterator<number>): number | undefined => {
    for (let next = rows.next(); !next.done; next = rows.next())
      if (!taken.has(next.value) && taken.add(next.value)) return next.value;
    return undefined;
  };
  const own = rowsOfQueue(queueState)[Symbol.iterator]();
  const checks = rowsOfQueue({ ...queueState, queue: { kind: 'random' } })[Symbol.iterator]();
  const period = kind === 'useful' ? randomCheckPeriod(queueState) : Infinity;

  const queued: QueuedRow[] = [];
  for (let since = sinceRandom; queued.length < count;) {
    const check = since + 1 >= period ? draw(checks) : undefined;
    const row = check ?? draw(own);
    if (row === undefined) break;
    const isCheck = check !== undefined || originOfQueue[kind] === 'random';
    queued.push({
      row,
      origin: isCheck ? 'random' : codes[row] === BLANK ? originOfQueue[kind] : 'corrected',
    });
    since = isCheck ? 0 : since + 1;
  }
  return queued;
}

/** Null for a queue that ranks all rows and so has no natural end. */
export function rowsLeft(queueState: QueueState): number | null {
  if (queueState.queue.kind === 'more') return null;
  // The same rows as the most useful, and quicker to go through.
  const queue: Queue = queueState.queue.kind === 'useful' ? { kind: 'sheet' } : queueState.queue;
  const rows = rowsOfQueue({ ...queueState, queue })[Symbol.iterator]();
  let left = 0;
  while (!rows.next().done) left++;
  return left;
}
