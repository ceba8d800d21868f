/** The rows on which people differ, with everyone's label, and the edits that settle them. */
import { type ShownRow, showRow } from '../grid/shown-rows';
import { cardColumns } from '../labelling/card-columns';
import { giveLabels, type Label, markRows } from '../labelling/give';
import type { Edit } from '../project/change';
import { differ, Judgements, sameCategories } from '../project/judgements';
import { labelColumn } from '../project/label-setup';
import type { Table } from '../project/table';
import { cellOf } from '../table/picks';
import { plural } from '../words/format';
import { colleagues, ownName } from './names';

export interface Disagreement extends ShownRow {
  /** In the order of the list's `people`. Null where someone did not label the row. */
  answers: (string[] | null)[];
  /** The row's label now. */
  label: string[];
  isOpen: boolean;
}

export interface Disagreements {
  /** Those who labelled any of `rows`. */
  people: string[];
  columns: string[];
  rows: Disagreement[];
}

/** The column to fill in, in a workbook of disagreements. */
export const AGREED_LABEL = 'agreed label';

export type Decision = readonly [row: number, categories: readonly string[]];

export const openDisagreements = (table: Table): Int32Array =>
  new Judgements(table).disputedRows().filter((row) => !table.project.leftOut.has(row));

/** Those that wait, and those that were settled, in the sheet's order. */
export function allDisagreements(table: Table): Int32Array {
  const judgements = new Judgements(table);
  const decided = [...(table.project.settlements.get(labelColumn(table).name)?.keys() ?? [])];
  const settled = decided.filter((row) => differ(judgements.of(row)) && !table.project.leftOut.has(row));
  return Int32Array.from(new Set([...openDisagreements(table), ...settled])).sort();
}

export function sideBySide(table: Table, rows: Iterable<number>): Disagreements {
  const judgements = new Judgements(table);
  const judged = Array.from(rows, (row) => ({ row, given: judgements.of(row) }));
  const present = new Set(judged.flatMap(({ given }) => given.map(({ person }) => person)));
  const people = [null, ...colleagues(table)].filter((person) => present.has(person));
  const columns = cardColumns(table);
  return {
    people: people.map((person) => person ?? ownName(table)),
    columns,
    rows: judged.map(({ row, given }) => ({
      ...showRow(table, row, columns),
      answers: people.map((person) => given.find((one) => one.person === person)?.categories ?? null),
      label: judgements.labelOf(row),
      isOpen: judgements.disagreementsOf(row).length > 0,
    })),
  };
}

/** The open rows for which more than half of the people who labelled them gave one answer. */
export function majorities(table: Table): Decision[] {
  const judgements = new Judgements(table);
  return Array.from(openDisagreements(table)).flatMap((row): Decision[] => {
    const given = judgements.of(row).map(({ categories }) => categories);
    const votes = (answer: string[]) => given.filter((other) => sameCategories(answer, other)).length;
    const winner = given.find((answer) => votes(answer) > Math.max(1, given.length / 2));
    return winner ? [[row, winner]] : [];
  });
}

/** An answer as it stands in a cell. */
export const answerText = (categories: readonly string[]): string => categories.join('; ');

/** Every person's label stays stored. */
export function settleAs(table: Table, decisions: readonly Decision[]): Edit {
  const judgements = new Judgements(table);
  const kept: number[] = [];
  const changed: Label[] = [];
  for (const [row, categories] of decisions) {
    if (sameCategories(categories, judgements.labelOf(row))) kept.push(row);
    else changed.push([row, cellOf(labelColumn(table), categories)]);
  }
  return {
    description: `settle ${plural(decisions.length, 'disagreement')}`,
    changes: [...giveLabels(table, changed, 'corrected').changes, ...markRows(table, kept, 'kept').changes],
  };
}
