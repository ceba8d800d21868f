/**
 * Who has said what of each row. A row's label is what was settled, or else its first judgement. That label is kept
 * in the row's cell, so reading a column derives nothing, and a person who works alone stores nothing more: their
 * judgement is the cell with its origin. Other people's are in numbered sets, to which later files only add.
 */
import { BLANK, type CategoryColumn } from '../table/column';
import { categoriesIn, cellOf } from '../table/picks';
import { labelColumn } from './label-setup';
import type { Project } from './project';
import type { JudgementSet, Settlement } from './schemas/judgements';
import type { Origin } from './schemas/labels';
import type { Table } from './table';

export interface Judgement {
  row: number;
  /** Null is the project's own person, who gave the labels that came with its rows and those given in it. */
  person: string | null;
  categories: string[];
  origin: Origin;
}

export type NumberedSet = JudgementSet & { number: number };

/** Oldest first. */
export const judgementSets = ({ judgements }: Project, column: string): NumberedSet[] =>
  [...judgements]
    .filter(([, set]) => set.column === column)
    .map(([number, set]) => ({ ...set, number }))
    .sort((a, b) => a.number - b.number);

export const nextSetNumber = ({ judgements }: Project): number => Math.max(-1, ...judgements.keys()) + 1;

/** By binary search. Undefined where the set says nothing of the row. */
function answerIn({ rows, codes, answers }: JudgementSet, row: number): string[] | undefined {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (rows[middle] < row) low = middle + 1;
    else high = middle;
  }
  return rows[low] === row ? answers[codes[low]] : undefined;
}

export const sameCategories = (a: readonly string[], b: readonly string[] | undefined): boolean =>
  a.length === b?.length && a.every((name) => b.includes(name));

export const differ = (given: Judgement[]): boolean =>
  given.some(({ categories }) => !sameCategories(categories, given[0].categories));

/** Equal to no row's code, a blank's included. */
const NO_CATEGORY = -2;

/** For each of the set's answers, its place among `levels`. */
function levelsOfAnswers(
  { answers }: JudgementSet,
  target: CategoryColumn,
  levels = target.levels,
): Int32Array {
  const places = new Map(levels.map((name, code) => [name, code]));
  return Int32Array.from(answers, (names) => places.get(cellOf(target, names)) ?? NO_CATEGORY);
}

/** Labelling a row that others have judged settles it unless it is done blind, so from key to key disputes mostly go. */
const foundDisputes = new WeakMap<
  Project['judgements'],
  { basis: unknown[]; settlements: ReadonlyMap<number, Settlement>; rows: Int32Array }
>();

/** The judgements of the target's rows. Making one costs nothing by the row. */
export class Judgements {
  readonly sets: NumberedSet[];
  private readonly target: CategoryColumn;
  private readonly settlements: ReadonlyMap<number, Settlement>;

  constructor(private readonly table: Table) {
    this.target = labelColumn(table);
    this.sets = judgementSets(table.project, this.target.name);
    this.settlements = table.project.settlements.get(this.target.name) ?? new Map<number, Settlement>();
  }

  /** Everyone's latest, the project's own first. */
  of(row: number, sets = this.sets): Judgement[] {
    const own = this.ownOf(row);
    return [...(own ? [{ row, person: null, ...own }] : []), ...this.othersOf(row, sets)];
  }

  /** As `of`, without corrections: those are known only where they differ, and would pass for no agreement at all. */
  opinionsOf(row: number): Judgement[] {
    return this.of(
      row,
      this.sets.filter(({ origin }) => origin !== 'corrected'),
    );
  }

  /** Settling a row leaves this as it was. */
  ownOf(row: number): Settlement['own'] {
    const settlement = this.settlements.get(row);
    if (settlement) return settlement.own;
    const categories = this.labelOf(row);
    if (categories.length === 0 || this.sets.some((set) => set.isFirst && answerIn(set, row))) return null;
    return { categories, origin: this.table.project.origins.get(this.target.name)?.get(row) ?? 'imported' };
  }

  isJudgedByOthers(row: number): boolean {
    return this.sets.some((set) => answerIn(set, row));
  }

  isJudgedBy(person: string, row: number): boolean {
    return this.sets.some((set) => set.person === person && answerIn(set, row));
  }

  /** Whether the project's own person has seen what others said of the row, and decided. */
  isSettled(row: number): boolean {
    return (this.settlements.get(row)?.heard ?? 0) > 0;
  }

  /** Whether the row was settled after this person had given this answer. */
  wasHeard({ row, person, categories }: Omit<Judgement, 'origin'>): boolean {
    const heard = this.settlements.get(row)?.heard ?? 0;
    return this.sets.some(
      (set) => set.number < heard && set.person === person && sameCategories(categories, answerIn(set, row)),
    );
  }

  /** The judgements that differ from the row's label and wait to be settled. */
  disagreementsOf(row: number): Judgement[] {
    const label = this.labelOf(row);
    return this.othersOf(row).filter((one) => !sameCategories(one.categories, label) && !this.wasHeard(one));
  }

  /** Whether anyone else has ever given the row this label. */
  hasBeenGiven(row: number, label: string): boolean {
    const categories = categoriesIn(this.target, label);
    return this.sets.some((set) => sameCategories(categories, answerIn(set, row)));
  }

  /** By row: the place among `levels` of the person's latest answer, or BLANK where they gave none. */
  latestBy(person: string, levels: string[]): Int32Array {
    const latest = new Int32Array(this.table.rowCount).fill(BLANK);
    for (const set of this.sets.filter((one) => one.person === person)) {
      const places = levelsOfAnswers(set, this.target, levels);
      for (let at = 0; at < set.rows.length; at++) latest[set.rows[at]] = places[set.codes[at]];
    }
    return latest;
  }

  /** The rows that have a disagreement, in order. */
  disputedRows(): Int32Array {
    const { judgements, columnRules, sheets } = this.table.project;
    if (this.sets.length === 0) return new Int32Array();
    const { name } = this.target;
    const basis = [name, columnRules.get(name), sheets];
    let found = foundDisputes.get(judgements);
    if (!found?.basis.every((part, at) => part === basis[at]) || !this.stillHas(found.settlements)) {
      found = { basis, settlements: this.settlements, rows: this.findDisputedRows() };
      foundDisputes.set(judgements, found);
    }
    const before = found.settlements;
    return found.rows.filter((row) => this.settlements.get(row) === before.get(row));
  }

  private stillHas(settlements: ReadonlyMap<number, Settlement>): boolean {
    for (const [row, settlement] of settlements) if (this.settlements.get(row) !== settlement) return false;
    for (const [row, now] of this.settlements)
      if (now.heard === 0 && now !== settlements.get(row)) return false;
    return true;
  }

  /** Costs one pass over the stored judgements. */
  private findDisputedRows(): Int32Array {
    const labels = this.target.codes;
    const disputed: number[] = [];
    for (const set of this.sets) {
      const { rows, codes } = set;
      const places = levelsOfAnswers(set, this.target);
      const later = this.sets.filter(({ person, number }) => person === set.person && number > set.number);
      for (let at = 0; at < rows.length; at++) {
        const row = rows[at];
        if (places[codes[at]] === labels[row] || later.some((other) => answerIn(other, row))) continue;
        if (!this.settlements.has(row) || this.disagreementsOf(row).length > 0) disputed.push(row);
      }
    }
    return Int32Array.from(disputed)
      .sort()
      .filter((row, at, sorted) => row !== sorted[at - 1]);
  }

  labelOf(row: number): string[] {
    const { codes, levels } = this.target;
    return codes[row] === BLANK ? [] : categoriesIn(this.target, levels[codes[row]]);
  }

  private othersOf(row: number, sets = this.sets): Judgement[] {
    const latest = new Map<string, Judgement>();
    for (const set of sets) {
      const categories = answerIn(set, row);
      if (categories) latest.set(set.person, { row, person: set.person, categories, origin: set.origin });
    }
    return [...latest.values()];
  }
}
