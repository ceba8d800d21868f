/**
 * What sets new rows apart from those that were held out, in the columns that the model reads. A blank or an unseen
 * value does not, where the held-out rows met such cells as often.
 */
import type { Workspace } from '../../kernel/workspace';
import { sum } from '../../sum';
import {
  BLANK,
  type Column,
  type InputColumn,
  isBlank,
  type TextColumn,
  valuesOrCodes,
} from '../../table/column';
import { columnsRead, type Design } from '../../terms/design';
import { type Oddity, oddityChecks } from '../../terms/oddities';
import type { CategorySummary } from '../../terms/summary';
import { Lexicon } from '../../terms/words/lexicon';
import { quoted } from '../../words/format';

/** Held-out rows have tested an oddity once so many had it, unless new rows have it this many standard errors more often. */
const FEWEST_TESTED = 5;
const ERRORS = 3;
/** Little has been learned of a value with so few rows. */
const RARE_ROWS = 5;
/** A value that fills half of a column, after under this share of the training rows, stands for "not known yet". */
const PLACEHOLDER_SHARE = 0.05;
const FEWEST_FOR_PLACEHOLDER = 20;
const SAMPLED_ROWS = 1_000;

export interface Difference {
  column: Column;
  /** Null for what a row's note does not name. */
  oddity: Oddity | null;
  /** Follows "rows with". */
  words: string;
  rows: number;
  holds: (row: number) => boolean;
}

export interface NewRows {
  design: Design;
  columns: readonly Column[];
  rows: Int32Array;
  /** A sample of the training rows' cells, and the number of all those rows. */
  learned: readonly InputColumn[];
  trainingRows: number;
}

const oddityWords: Record<Oddity, (name: string) => string> = {
  blank: (name) => `no ${name}`,
  unseen: (name) => `a new value in ${name}`,
  far: (name) => `${name} far out of range`,
  'no-known-word': (name) => `no known word in ${name}`,
};

function shareWhere(column: Column, test: (row: number) => boolean): number {
  const { length } = valuesOrCodes(column);
  let found = 0;
  for (let row = 0; row < length; row++) if (test(row)) found++;
  return found / Math.max(1, length);
}

/** Good and Turing: a new row's value has had n rows or fewer as often as a training row's has n + 1 or fewer. */
function shareOfRarest({ shares }: CategorySummary, trainingRows: number, mostRows: number): number {
  const rare = shares.filter((share) => share * trainingRows < mostRows + 1.5);
  return sum(rare.map((share) => Math.max(1, share * trainingRows))) / trainingRows;
}

/** The share of texts that have no word in common with any other. */
function shareOfStrangers(workspace: Workspace, column: TextColumn): number {
  const lexicon = Lexicon.of(workspace);
  const texts = Array.from(column.codes, (code, row) => {
    if (code === BLANK) return null;
    const place = lexicon.place(column, row);
    return [...new Set(lexicon.pool.subarray(place + 1, place + 1 + lexicon.pool[place]))];
  });
  const uses = new Int32Array(lexicon.words.length);
  for (const words of texts) for (const word of words ?? []) uses[word]++;
  return shareWhere(column, (row) => texts[row]?.every((word) => uses[word] === 1) ?? false);
}

/** The value that fills much of a sample of the rows, or NaN. Most columns have none, and so cost no pass. */
function leadingCell(cells: ArrayLike<number>, rows: Int32Array): number {
  const sampled = Math.min(rows.length, SAMPLED_ROWS);
  const counts = new Map<number, number>();
  for (let at = 0; at < sampled; at++) {
    const cell = cells[rows[Math.floor((at * rows.length) / sampled)]];
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  const [[leader, times]] = [...counts].sort((a, b) => b[1] - a[1]);
  return times >= 0.4 * sampled ? leader : NaN;
}

function counted(rows: Int32Array, difference: Omit<Difference, 'rows'>): Difference {
  let found = 0;
  for (let at = 0; at < rows.length; at++) if (difference.holds(rows[at])) found++;
  return { ...difference, rows: found };
}

function isCommoner({ rows, trainingRows }: NewRows, found: number, usual: number): boolean {
  const variance = (usual + 1 / trainingRows) * (1 - usual) * (1 / rows.length + 1 / trainingRows);
  return found / rows.length - usual > ERRORS * Math.sqrt(Math.max(0, variance));
}

function oddities(
  workspace: Workspace,
  newRows: NewRows,
  [column, learned]: [Column, InputColumn],
  check: (row: number) => Oddity | null,
): Difference[] {
  const { rows, design, trainingRows } = newRows;
  const oddityAt = (row: number) => (isBlank(column, row) ? 'blank' : check(row));
  const counts = new Map<Oddity, number>();
  for (let at = 0; at < rows.length; at++) {
    const oddity = oddityAt(rows[at]);
    if (oddity) counts.set(oddity, (counts.get(oddity) ?? 0) + 1);
  }
  function usualShare(oddity: Oddity): number {
    if (oddity === 'blank') return shareWhere(learned, (row) => isBlank(learned, row));
    if (learned.kind === 'text') return shareOfStrangers(workspace, learned);
    const summary = design.columns.find(({ name }) => name === column.name);
    return summary?.kind === 'category' ? shareOfRarest(summary, trainingRows, 0) : 0;
  }
  return [...counts].flatMap(([oddity, found]) => {
    const usual = usualShare(oddity);
    if (usual * trainingRows >= FEWEST_TESTED && !isCommoner(newRows, found, usual)) return [];
    const words = oddityWords[oddity](quoted(column.name));
    return { column, oddity, words, rows: found, holds: (row: number) => oddityAt(row) === oddity };
  });
}

/** As when a campaign began just before the last label. */
function rareValues(newRows: NewRows, column: Column): Difference[] {
  const { design, rows, trainingRows } = newRows;
  const summary = design.columns.find(({ name }) => name === column.name);
  if (summary?.kind !== 'category' || column.kind !== 'category') return [];
  const rare = new Set(summary.values.filter((_, at) => summary.shares[at] * trainingRows < RARE_ROWS + 0.5));
  if (rare.size === 0) return [];
  const isRare = column.levels.map((name) => rare.has(name));
  const words = `a value in ${quoted(column.name)} that few labelled rows have`;
  const found = counted(rows, { column, oddity: null, words, holds: (row) => isRare[column.codes[row]] });
  return isCommoner(newRows, found.rows, shareOfRarest(summary, trainingRows, RARE_ROWS)) ? [found] : [];
}

function placeholder({ rows }: NewRows, column: Column, learned: InputColumn): Difference[] {
  if (rows.length < FEWEST_FOR_PLACEHOLDER || column.kind === 'date') return [];
  const cells = valuesOrCodes(column);
  const leader = leadingCell(cells, rows);
  const value = 'codes' in column ? (column.levels[leader] as string | undefined) : leader;
  if (value === undefined || Number.isNaN(value)) return [];
  const usual = shareWhere(learned, (row) =>
    'codes' in learned ? learned.levels[learned.codes[row]] === value : learned.values[row] === value,
  );
  if (usual >= PLACEHOLDER_SHARE) return [];
  const words = `${quoted(String(value))} in ${quoted(column.name)}`;
  const found = counted(rows, { column, oddity: null, words, holds: (row) => cells[row] === leader });
  return found.rows >= rows.length / 2 ? [found] : [];
}

/** The commonest first. Costs a few passes over the cells that the model reads. */
export function untestedDifferences(workspace: Workspace, newRows: NewRows): Difference[] {
  const { design, columns, learned } = newRows;
  const read = columnsRead(design);
  const [ownOf, learnedOf] = [columns, learned].map((some) => new Map(some.map((each) => [each.name, each])));
  const found = oddityChecks(workspace, design, columns).flatMap((check) => {
    const [column, trained] = [ownOf.get(check.column), learnedOf.get(check.column)];
    if (!column || !trained || trained.kind === 'id' || !read.has(column.name)) return [];
    const odd = [
      ...oddities(workspace, newRows, [column, trained], check.at),
      ...rareValues(newRows, column),
    ];
    const isExplained = sum(odd.map(({ rows }) => rows)) >= newRows.rows.length / 2;
    return isExplained ? odd : [...odd, ...placeholder(newRows, column, trained)];
  });
  return found.sort((a, b) => b.rows - a.rows);
}
