/** Each row's final category and who decided it. */
import type { Categories } from '../fits/recoding';
import type { Ruled } from '../rules/matches';
import { sum } from '../sum';
import { BLANK, type CategoryColumn } from '../table/column';
import { type Cutoffs, USUAL } from './promise/kinds';
import type { Answers } from './scoring/scorer';
import type { Total } from './totals/estimate';

/** Indexes of `deciders`. */
export const [PERSON, MODEL, NEEDS_CHECKING, RULE] = [0, 1, 2, 3];

/** The labels' categories, then any that only the model or a rule has. */
export const finalNames = (
  labels: CategoryColumn | null,
  { names }: Categories,
  ruled: Ruled | null,
): string[] => [...new Set([...(labels?.levels ?? []), ...names, ...(ruled?.levels ?? [])])];

export class FinalCategories {
  readonly names: string[];
  private readonly placeOf: number[];
  private readonly placeOfRule: number[];

  /** `answers` may still be filling: only rows that have theirs may be asked about. */
  constructor(
    private readonly labels: CategoryColumn | null,
    private readonly categories: Categories,
    readonly answers: Answers,
    private readonly cutoffs: Cutoffs,
    readonly ruled: Ruled | null,
  ) {
    this.names = finalNames(labels, categories, ruled);
    this.placeOfRule = ruled?.levels.map((name) => this.names.indexOf(name)) ?? [];
    this.placeOf = categories.names.map((name) => this.names.indexOf(name));
  }

  get rowCount(): number {
    return this.answers.predicted.length;
  }

  /** These five index `names`, or are BLANK. */
  label(row: number): number {
    return this.labels ? this.labels.codes[row] : BLANK;
  }

  predicted(row: number): number {
    return this.placeOf[this.answers.predicted[row]];
  }

  byRule(row: number): number {
    const rule = this.ruled?.codes[row] ?? BLANK;
    return rule === BLANK ? BLANK : this.placeOfRule[rule];
  }

  /** That of a rule, or else the model's. */
  answer(row: number): number {
    return this.byRule(row) === BLANK ? this.predicted(row) : this.byRule(row);
  }

  final(row: number): number {
    const by = this.decidedBy(row);
    return by === MODEL || by === RULE ? this.answer(row) : this.label(row);
  }

  decidedBy(row: number): number {
    if (this.label(row) !== BLANK) return PERSON;
    if (this.byRule(row) !== BLANK) return RULE;
    const { predicted, confidence } = this.answers;
    const { kinds, least } = this.cutoffs;
    const isSure = confidence[row] >= least[kinds ? kinds[row] : USUAL];
    return this.categories.exists[predicted[row]] && isSure ? MODEL : NEEDS_CHECKING;
  }

  disagrees(row: number): boolean {
    return this.label(row) !== BLANK && this.label(row) !== this.predicted(row);
  }

  rowsWhere(test: (row: number) => boolean): Int32Array {
    const rows = new Int32Array(this.rowCount);
    let found = 0;
    for (let row = 0; row < rows.length; row++) if (test(row)) rows[found++] = row;
    return rows.subarray(0, found);
  }
}

export interface Tally {
  person: number;
  rule: number;
  model: number;
  needsChecking: number;
}

export const unlabelledIn = ({ rule, model, needsChecking }: Tally): number => rule + model + needsChecking;

export interface Totals extends Tally {
  /** The largest estimate first. A row that needs checking is tallied under the category that the model leans to. */
  categories: (Tally & Total & { name: string })[];
  withNotes: number;
  /** Labelled rows for which the model would say otherwise. */
  disagreeing: number;
}

/** `estimates` are in the order of the final names. */
export function totalsOf(finals: FinalCategories, estimates: Total[]): Totals {
  const counts = [PERSON, MODEL, NEEDS_CHECKING, RULE].map(() => new Int32Array(finals.names.length));
  let [withNotes, disagreeing] = [0, 0];
  for (let row = 0; row < finals.rowCount; row++) {
    const by = finals.decidedBy(row);
    counts[by][by === PERSON ? finals.label(row) : finals.answer(row)]++;
    if (finals.answers.noteCodes[row] > 0) withNotes++;
    if (finals.disagrees(row)) disagreeing++;
  }
  const tally = (of: (counted: Int32Array) => number): Tally => ({
    person: of(counts[PERSON]),
    rule: of(counts[RULE]),
    model: of(counts[MODEL]),
    needsChecking: of(counts[NEEDS_CHECKING]),
  });
  const categories = finals.names
    .map((name, at) => ({ name, ...tally((counted) => counted[at]), ...estimates[at] }))
    .sort((a, b) => b.estimate - a.estimate);
  return {
    ...tally((counted) => sum(counted)),
    categories,
    withNotes,
    disagreeing,
  };
}
