/** The rows that each queue has left, best first. */
import { Judgements } from '../../project/judgements';
import type { Table } from '../../project/table';
import { BLANK } from '../../table/column';
import { LEFT_OUT, randomOrder, UNCHECKED } from '../../sample/fair-set';
import { lowest } from '../learning/lowest';
import type { Suggestions } from '../learning/suggest';
import type { Suspects } from '../learning/suspects';
import { labelColumn } from '../../project/label-setup';
import type { Queue } from './queue';

/** The likeliest rows of a category are sorted so far; the next refit brings more. */
const MOST_SOUGHT = 500;

export interface Dealing {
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

type Rows = (dealing: Dealing) => Iterable<number>;

/** Whether a row has no label, and was neither set aside nor left out. */
export function openTest({ table, states }: Pick<Dealing, 'table' | 'states'>): (row: number) => boolean {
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
export function* openRows(dealing: Dealing): Generator<number> {
  const [order, isOpen] = [randomOrder(dealing.table), openTest(dealing)];
  for (let at = order.length - 1; at >= 0; at--) if (isOpen(order[at])) yield order[at];
}

const goingOn = ({ states, after }: Dealing, rows: Iterable<number>): Iterable<number> =>
  where(rows, (row) => row > after && states[row] !== LEFT_OUT);

const inSheetOrder = (rows: Iterable<number>) => Int32Array.from(rows).sort();

/** Until a refit has found more, any open row will do. */
function* useful(dealing: Dealing): Generator<number> {
  const best = dealing.suggestions?.useful ?? [];
  yield* where(best, openTest(dealing));
  yield* where(openRows(dealing), (row) => !best.includes(row));
}

function more(dealing: Dealing, category: string): number[] {
  const { suggestions } = dealing;
  if (!suggestions?.ranked || suggestions.sought !== category || !suggestions.classes.includes(category))
    return [];
  const doubts = suggestions.ranked.soughtChances.map((chance) => -chance);
  return lowest(doubts, MOST_SOUGHT)
    .map((at) => suggestions.pool[at])
    .filter(openTest(dealing));
}

/** Positions among the suspects whose label is still the one that was doubted, and has not been reviewed. */
export function* unreviewed({ table, states }: Dealing, suspects: Suspects): Generator<number> {
  const { name, codes, levels } = labelColumn(table);
  const [marks, origins] = [table.project.marks.get(name), table.project.origins.get(name)];
  for (const [at, row] of suspects.rows.entries()) {
    const reviewed = marks?.has(row) || origins?.get(row) === 'corrected' || states[row] === LEFT_OUT;
    if (!reviewed && levels[codes[row]] === suspects.classes[suspects.labels[at]]) yield at;
  }
}

function* mistakes(dealing: Dealing): Generator<number> {
  const { suspects } = dealing;
  if (!suspects) return;
  for (const at of unreviewed(dealing, suspects))
    if (suspects.suggested[at] !== suspects.labels[at]) yield suspects.rows[at];
}

const setAside: Rows = (dealing) => {
  const marks = dealing.table.project.marks.get(labelColumn(dealing.table).name) ?? new Map<number, string>();
  return goingOn(dealing, inSheetOrder(where(marks.keys(), (row) => marks.get(row) !== 'kept')));
};

const conflicts: Rows = (dealing) => goingOn(dealing, new Judgements(dealing.table).disputedRows());

const plainQueues: Record<Exclude<Queue['kind'], 'more' | 'again'>, Rows> = {
  useful,
  random: ({ table, states }) => where(randomOrder(table), (row) => states[row] === UNCHECKED),
  sheet: (dealing) => where(dealing.states.keys(), openTest(dealing)),
  sent: (dealing) => where(dealing.sent, openTest(dealing)),
  'set-aside': setAside,
  mistakes,
  conflicts,
};

export const rowsOfQueue: Rows = (dealing) => {
  const { queue, table } = dealing;
  if (!('category' in queue)) return plainQueues[queue.kind](dealing);
  if (queue.kind === 'more') return more(dealing, queue.category);
  const { codes, levels } = labelColumn(table);
  return goingOn(
    dealing,
    where(codes.keys(), (row) => levels[codes[row]] === queue.category),
  );
};
