/** A list of rows with their answers, and one page of it. */
import * as z from 'zod';
import { valuesAt } from '../../arrays/positions';
import { type Decider, deciders } from '../../export/names';
import { type ShownRow, showRow } from '../../grid/shown-rows';
import { sortRows } from '../../grid/sort';
import { sum } from '../../sum';
import { BLANK, type Column } from '../../table/column';
import { MODEL, NEEDS_CHECKING, RULE, type FinalCategories } from '../final-categories';
import { type Cutoffs, USUAL } from '../promise/kinds';
import type { Scored } from '../scoring/scorer';
import type { Subject } from '../subject';
import { expectedAmong, expectedWords, type testedChances } from './expected-count';

export const PAGE_ROWS = 25;
const MOST_COLUMNS = 30;
/** With a larger share of rows that are unlike the tested ones, a count gets no interval. */
const MOST_UNLIKE = 0.05;

const rowOrderSchema = z.object({
  by: z.enum(['row', 'predicted', 'confidence', 'probability', 'column']),
  /** The category whose probability it is, or the column. */
  name: z.string(),
  descending: z.boolean(),
});

export type RowOrder = z.infer<typeof rowOrderSchema>;

export const SHEET_ORDER: RowOrder = { by: 'row', name: '', descending: false };

export const rowChoiceSchema = z.object({
  show: z.enum(['all', 'rule', 'model', 'needs-checking', 'notes', 'disagree']),
  /** Rows with this label or, without one, this prediction. */
  category: z.string().nullable(),
  order: rowOrderSchema,
});

export type RowChoice = z.infer<typeof rowChoiceSchema>;

export interface PredictedRow extends ShownRow {
  label: string | null;
  byRule: string | null;
  predicted: string;
  confidence: number;
  /** Of the category that the list is ranked by. */
  probability: number | null;
  decidedBy: Decider;
  note: string;
}

export interface PredictedRows {
  columns: string[];
  total: number;
  start: number;
  rows: PredictedRow[];
  /** All that the list can be sorted by. Of two categories, `sought` is the one that people look for. */
  sortable: { categories: string[]; sought: string | null; columns: readonly string[] };
  /** For a list that is sorted by a category's probability. `expected` follows "Of the first 250, ". */
  ranked: { category: string; descending: boolean; expected: string } | null;
}

/** What a list that is ranked by a category's probability needs. */
interface Ranked {
  category: string;
  /** By row. */
  chances: Float64Array;
  /** How many rows from the top are counted. */
  first: number;
  kinds: Cutoffs['kinds'];
  seen: Scored['seen'];
  tested: ReturnType<typeof testedChances>;
}

function testOf(finals: FinalCategories, show: RowChoice['show']): (row: number) => boolean {
  if (show === 'all') return () => true;
  if (show === 'notes') return (row) => finals.answers.noteCodes[row] > 0;
  if (show === 'disagree') return (row) => finals.disagrees(row);
  const decider = { rule: RULE, model: MODEL, 'needs-checking': NEEDS_CHECKING }[show];
  return (row) => finals.decidedBy(row) === decider;
}

/** Null for the sheet's own order. */
function sortKey(
  { table }: Subject,
  finals: FinalCategories,
  { by, name }: RowOrder,
  chances: Float64Array | null,
): Column | null {
  if (by === 'column') return table.has(name) ? table.column(name) : null;
  if (by === 'predicted') {
    const codes = finals.answers.predicted.map((_, row) => finals.predicted(row));
    return { kind: 'category', name, levels: finals.names, codes };
  }
  const values = by === 'confidence' ? finals.answers.confidence : chances;
  return values && { kind: 'number', name, values };
}

/** `chances` are by row, for an order by probability. */
export function listedRows(
  subject: Subject,
  finals: FinalCategories,
  choice: RowChoice,
  chances: Float64Array | null,
): Int32Array {
  const isShown = testOf(finals, choice.show);
  const isOfCategory = choice.category === null ? () => true : finals.holding(choice.category);
  const chosen = finals.rowsWhere((row) => isShown(row) && isOfCategory(finals.standing(row)));
  const key = sortKey(subject, finals, choice.order, chances);
  if (key) return sortRows(chosen, key, choice.order.descending);
  return choice.order.descending ? chosen.reverse() : chosen;
}

function expectedOf(
  { scoring, caveat, times }: Subject,
  finals: FinalCategories,
  listed: Int32Array,
  ranked: Ranked,
): string {
  const timesOf = (row: number) => (times ? times.values[row] : 1);
  const counted = (rows: Int32Array) => sum(Float64Array.from(rows, timesOf));
  const top = listed.subarray(0, ranked.first).filter((row) => timesOf(row) > 0);
  const open = top.filter((row) => finals.label(row) === BLANK);
  const unlike = counted(open.filter((row) => (ranked.kinds?.[row] ?? USUAL) !== USUAL));
  const wasTested = unlike <= MOST_UNLIKE * counted(open) && caveat?.code !== 'no-fair-set';
  const isOfCategory = finals.holding(ranked.category);
  const expected = {
    rows: counted(top),
    labelled: counted(top.filter((row) => finals.label(row) !== BLANK)),
    found: counted(top.filter((row) => isOfCategory(finals.label(row)))),
    ...expectedAmong(
      valuesAt(ranked.chances, open),
      wasTested ? ranked.tested : [],
      Float64Array.from(open, timesOf),
    ),
  };
  const wereLearned = scoring.isOwn || top.every((row) => ranked.seen?.[row]);
  return expectedWords(expected, ranked.category, wereLearned, times?.name);
}

/** An ID says whose row it is, so it comes before the model's columns. */
function columnsShown({ table, shownColumns }: Subject): string[] {
  const id = table.names.slice(0, MOST_COLUMNS).find((name) => table.kind(name) === 'id');
  return [...new Set([id ?? [], shownColumns].flat())].slice(0, MOST_COLUMNS);
}

export function pageOf(
  subject: Subject,
  finals: FinalCategories,
  listed: Int32Array,
  wanted: number,
  ranked: Ranked | null,
  order: RowOrder,
  sought: string | null,
): PredictedRows {
  const { table, scoring } = subject;
  const { names, answers } = finals;
  const start = wanted < listed.length ? wanted : 0;
  const columns = columnsShown(subject);
  if (order.by === 'column' && table.has(order.name) && !columns.includes(order.name))
    columns.unshift(order.name);
  const rows = [...listed.subarray(start, start + PAGE_ROWS)].map((row) => ({
    ...showRow(table, row, columns),
    label: names[finals.label(row)] ?? null,
    byRule: names[finals.byRule(row)] ?? null,
    predicted: names[finals.predicted(row)],
    confidence: answers.confidence[row],
    probability: ranked?.chances[row] ?? null,
    decidedBy: deciders[finals.decidedBy(row)],
    note: answers.notes[answers.noteCodes[row]],
  }));
  return {
    columns,
    total: listed.length,
    start,
    rows,
    sortable: { categories: scoring.categories.names, sought, columns: table.names },
    ranked: ranked && {
      category: ranked.category,
      descending: order.descending,
      expected: expectedOf(subject, finals, listed, ranked),
    },
  };
}
