/** A queued row as the Label screen shows it. */
import { type ShownRow, showRow } from '../../grid/shown-rows';
import { SUGGESTED, type Suggestions } from '../learning/suggest';
import { differ, type Judgement, Judgements } from '../../project/judgements';
import { isWholesale, type Mark } from '../../project/schemas/labels';
import type { CategoryRule } from '../../project/schemas/category-rules';
import { ruleFor } from '../../rules/matches';
import { BLANK } from '../../table/column';
import { cardColumns } from '../card-columns';
import { labelColumn, labelTest } from '../../project/label-setup';
import type { IdenticalRows } from '../identical-rows';
import type { QueuedRow } from './next-rows';
import { type QueueState, openTest } from './queue-rows';

const MOST_CHARACTERS = 10_000;

export interface Suggestion {
  category: string;
  chance: number;
  isRule?: boolean;
  /** No model stands behind it yet, only the categories' names. */
  byName?: boolean;
  /** Those of the row that speak most for it. */
  words?: string[];
}

export interface Card extends ShownRow, QueuedRow {
  columns: string[];
  /** Null also where a random check asks about a row that others labelled, or that was one of many, so as not to sway the answer. */
  label: string | null;
  mark: Mark | null;
  /** Other people's labels that wait to be settled. */
  disagreements: Judgement[];
  /** Everyone's label, where any two differ. */
  judgements: Judgement[];
  /** Likeliest first. A random check has none. */
  suggestions: Suggestion[];
  /** Shared by identical rows. */
  record: number;
  /** How many identical rows are still to be labelled. */
  identical: number;
}

/** For the row at a position in the pool. */
export function suggestionsAt(
  { classes, pool, ranked, hasModel, words }: Suggestions,
  at: number,
): Suggestion[] {
  if (!ranked || at < 0) return [];
  const likeliest = ranked.likeliest.subarray(at * SUGGESTED, (at + 1) * SUGGESTED);
  return Array.from(
    likeliest.filter((index) => index >= 0),
    (index, place) => ({
      category: classes[index],
      chance: ranked.chances[at * SUGGESTED + place],
      byName: !hasModel,
      words: place === 0 ? words.get(pool[at]) : undefined,
    }),
  );
}

function suggestionsFor({ queue, suggestions, suspects }: QueueState, row: number): Suggestion[] {
  if (queue.kind !== 'mistakes')
    return suggestions ? suggestionsAt(suggestions, suggestions.pool.indexOf(row)) : [];
  const at = suspects?.rows.indexOf(row) ?? -1;
  if (!suspects || at < 0) return [];
  return [{ category: suspects.classes[suspects.suggested[at]], chance: suspects.suggestedChances[at] }];
}

function afterRule(rule: CategoryRule | undefined, suggestions: Suggestion[]): Suggestion[] {
  if (!rule) return suggestions;
  const others = suggestions.filter(({ category }) => category !== rule.category);
  return [{ category: rule.category, chance: 1, isRule: true }, ...others];
}

export function cardsOf(
  queueState: QueueState,
  identical: IdenticalRows,
  queued: readonly QueuedRow[],
): Card[] {
  const { table } = queueState;
  const { name, codes, levels } = labelColumn(table);
  const { marks } = table.project;
  const judgements = new Judgements(table);
  const [columns, isKnown, isOpen] = [cardColumns(table), labelTest(table), openTest(queueState)];
  const ruleOf = ruleFor(table);
  const openCounts = new Map<number, number>();

  return queued.map(({ row, origin }) => {
    const isBlind = origin === 'random';
    const own = judgements.ownOf(row);
    const given = isBlind ? [] : judgements.of(row);
    const record = identical.first[row];
    const openInRecord = openCounts.get(record) ?? identical.of(row, isOpen).length + Number(isOpen(row));
    openCounts.set(record, openInRecord);
    return {
      ...showRow(table, row, columns, MOST_CHARACTERS),
      origin,
      columns,
      label: isBlind && (!own || isWholesale(own.origin)) ? null : (levels[codes[row]] ?? null),
      mark: marks.get(name)?.get(row) ?? null,
      disagreements: isBlind ? [] : judgements.disagreementsOf(row),
      judgements: differ(given) ? given : [],
      suggestions: isBlind
        ? []
        : afterRule(codes[row] === BLANK ? ruleOf(row) : undefined, suggestionsFor(queueState, row)).filter(
            ({ category }) => isKnown(category),
          ),
      record,
      identical: openInRecord - Number(isOpen(row)),
    };
  });
}
