/** Each row's final category and who decided it. */
import type { Categories } from '../fits/recoding';
import { sum } from '../sum';
import { BLANK, type CategoryColumn } from '../table/column';
import { type Cutoffs, USUAL } from './promise/kinds';
import type { Answers } from './scoring/scorer';
import type { Total } from './totals/estimate';

/** Indexes of `deciders`. */
export const [PERSON, MODEL, NEEDS_CHECKING] = [0, 1, 2];

/** The labels' categories, then any that only the model has. */
export const finalNames = (labels: CategoryColumn | null, { names }: Categories): string[] => [
  ...new Set([...(labels?.levels ?? []), ...names]),
];

export class FinalCategories {
  readonly names: string[];
  private readonly placeOf: number[];

  /** `answers` may still be filling: only rows that have theirs may be asked about. */
  constructor(
    private readonly labels: CategoryColumn | null,
    private readonly categories: Categories,
    readonly answers: Answers,
    private readonly cutoffs: Cutoffs,
  ) {
    this.names = finalNames(labels, categories);
    this.placeOf = categories.names.map((name) => this.names.indexOf(name));
  }

  get rowCount(): number {
    return this.answers.predicted.length;
  }

  /** These three index `names`, or are BLANK. */
  label(row: number): number {
    return this.labels ? this.labels.codes[row] : BLANK;
  }

  predicted(row: number): number {
    return this.placeOf[this.answers.predicted[row]];
  }

  final(row: number): number {
    return this.decidedBy(row) === MODEL ? this.predicted(row) : this.label(row);
  }

  decidedBy(row: number): number {
    if (this.label(row) !== BLANK) return PERSON;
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
  model: number;
  needsChecking: number;
}

export interface Totals extends Tally {
  /** The largest estimate first. A row that needs checking is tallied under the category that the model leans to. */
  categories: (Tally & Total & { name: string })[];
  withNotes: number;
  /** Labelled rows for which the model would say otherwise. */
  disagreeing: number;
}

/** `estimates` are in the order of the final names. */
export function totalsOf(finals: FinalCategories, estimates: Total[]): Totals {
  const counts = [PERSON, MODEL, NEEDS_CHECKING].map(() => new Int32Array(finals.names.length));
  let [withNotes, disagreeing] = [0, 0];
  for (let row = 0; row < finals.rowCount; row++) {
    const by = finals.decidedBy(row);
    counts[by][by === PERSON ? finals.label(row) : finals.predicted(row)]++;
    if (finals.answers.noteCodes[row] > 0) withNotes++;
    if (finals.disagrees(row)) disagreeing++;
  }
  const tally = (of: (counted: Int32Array) => number): Tally => ({
    person: of(counts[PERSON]),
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
