/** The rows that each queue has left, best first. */
import { Judgements } from '../../project/judgements';
import { isWholesale } from '../../project/schemas/labels';
import type { Table } from '../../project/table';
import { BLANK } from '../../table/column';
import { levelsWith } from '../../table/picks';
import { LEFT_OUT, randomOrder, UNCHECKED } from '../../sample/fair-set';
import { lowest } from '../learning/lowest';
import type { Suggestions } from '../learning/suggest';
import type { Suspects } from '../learning/suspects';
import { labelColumn } from '../../project/label-setup';
import type { Queue } from './queue';

/** The likeliest rows of a category are sorted so far; the next refit brings more. */
const MOST_SOUGHT = 500;

export interface QueueState {
  table: Table;
  /** The table's `checkStates`. */
  states: Uint8Array;
  queue: Queue;
  /** The last row shown. Queues whose rows can stay in them go on from there. */
  after: number;
  /** What the models last found. Labels may have changed since. */
  suggestions: Suggestions | null;
  suspects: Suspects | null;
  /** Rows that Predict sent. */
  sent: Int32Array;
}

type Rows = (queueState: QueueState) => Iterable<number>;

/** Whether a row has no label, and was neither set aside nor left out. */
export function openTest({ table, states }: Pick<QueueState, 'table' | 'states'>): (row: number) => boolean {
  const { codes } = labelColumn(table);
  return (row) => states[row] === UNCHECKED && codes[row] === BLANK;
}

function* where(rows: Iterable<number>, keep: (row: number) => boolean): Generator<number> {
  for (const row of rows) if (keep(row)) yield row;
}

export function take(rows: Iterable<number>, most: number): number[] {
  const taken: number[] = [];
  for (const row of rows) if (taken.push(row) >= most) break;
  return taken;
}

/** In random order, from the end that the random check reaches last. */
export function* openRows(queueState: QueueState): Generator<number> {
  const [order, isOpen] = [randomOrder(queueState.table), openTest(queueState)];
  for (let at = order.length - 1; at >= 0; at--) if (isOpen(order[at])) yield order[at];
}

const afterLastShown = ({ states, after }: QueueState, rows: Iterable<number>): Iterable<number> =>
  where(rows, (row) => row > after && states[row] !== LEFT_OUT);

const inSheetOrder = (rows: Iterable<number>) => Int32Array.from(rows).sort();

/** Until a refit has found more, any open row will do. */
function* useful(queueState: QueueState): Generator<number> {
  const best = queueState.suggestions?.useful ?? [];
  yield* where(best, openTest(queueState));
  yield* where(openRows(queueState), (row) => !best.includes(row));
}

function more(queueState: QueueState, category: string): number[] {
  const { suggestions } = queueState;
  if (!suggestions?.ranked || suggestions.sought !== category || !suggestions.classes.includes(category))
    return [];
  const doubts = suggestions.ranked.soughtChances.map((chance) => -chance);
  return lowest(doubts, MOST_SOUGHT)
    .map((at) => suggestions.pool[at])
    .filter(openTest(queueState));
}

/** Positions among the suspects whose label is still the one that was doubted, and has not been reviewed. */
export function* unreviewed({ table, states }: QueueState, suspects: Suspects): Generator<number> {
  const { name, codes, levels } = labelColumn(table);
  const [marks, origins] = [table.project.marks.get(name), table.project.origins.get(name)];
  for (const [at, row] of suspects.rows.entries()) {
    const reviewed = marks?.has(row) || origins?.get(row) === 'corrected' || states[row] === LEFT_OUT;
    if (!reviewed && levels[codes[row]] === suspects.classes[suspects.labels[at]]) yield at;
  }
}

function* mistakes(queueState: QueueState): Generator<number> {
  const { suspects } = queueState;
  if (!suspects) return;
  for (const at of unreviewed(queueState, suspects))
    if (suspects.suggested[at] !== suspects.labels[at]) yield suspects.rows[at];
}

const setAside: Rows = (queueState) => {
  const marks =
    queueState.table.project.marks.get(labelColumn(queueState.table).name) ?? new Map<number, string>();
  return afterLastShown(queueState, inSheetOrder(where(marks.keys(), (row) => marks.get(row) !== 'kept')));
};

const conflicts: Rows = (queueState) =>
  afterLastShown(queueState, new Judgements(queueState.table).disputedRows());

/** The shared rows that the project's own person has yet to label one by one, though others may have. */
function overlap({ table, states }: QueueState): Iterable<number> {
  const { name } = labelColumn(table);
  const [shares, marks] = [table.project.shares.get(name), table.project.marks.get(name)];
  if (!shares) return [];
  const judgements = new Judgements(table);
  function isWaiting(row: number): boolean {
    const isSetAside = (marks?.get(row) ?? 'kept') !== 'kept';
    if (states[row] === LEFT_OUT || isSetAside || judgements.isSettled(row)) return false;
    const own = judgements.ownOf(row);
    return !own || isWholesale(own.origin);
  }
  return where(shares.keys(), (row) => Boolean(shares.get(row)?.includes(null)) && isWaiting(row));
}

const plainQueues: Record<Exclude<Queue['kind'], 'more' | 'again'>, Rows> = {
  useful,
  random: ({ table, states }) => where(randomOrder(table), (row) => states[row] === UNCHECKED),
  sheet: (queueState) => where(queueState.states.keys(), openTest(queueState)),
  sent: (queueState) => where(queueState.sent, openTest(queueState)),
  'set-aside': setAside,
  mistakes,
  conflicts,
  overlap,
};

export const rowsOfQueue: Rows = (queueState) => {
  const { queue, table } = queueState;
  if (!('category' in queue)) return plainQueues[queue.kind](queueState);
  if (queue.kind === 'more') return more(queueState, queue.category);
  const { codes } = labelColumn(table);
  const holds = levelsWith(labelColumn(table), [queue.category]);
  return afterLastShown(
    queueState,
    where(codes.keys(), (row) => holds[codes[row]]),
  );
};
