/** Each row's final category and who decided it. */
import type { Categories } from '../fits/recoding';
import type { Ruled } from '../rules/matches';
import { sum } from '../sum';
import { BLANK, type CategoryColumn } from '../table/column';
import { joinPicks, NONE_OF_THESE } from '../table/picks';
import { TextIndex } from '../table/text-index';
import { type Cutoffs, USUAL } from './promise/kinds';
import { type Answers, stillExists } from './scoring/scorer';
import type { Total } from './totals/estimate';
import { placesIn, type Totalled, totalledOf } from './totals/totalled';

/** Indexes of `deciders`. */
export const [PERSON, MODEL, NEEDS_CHECKING, RULE] = [0, 1, 2, 3];

export class FinalCategories {
  /** Every label and answer. Where a row can have several categories, each set joins them when it is first met. */
  readonly names: string[];
  readonly totalled: Totalled;
  private readonly index = new TextIndex();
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
    this.names = this.index.texts;
    this.totalled = totalledOf(labels, categories, ruled);
    for (const name of labels?.levels ?? []) this.index.add(name);
    this.placeOf = categories.names.map((name) => this.index.codeOf(name));
    this.placeOfRule = ruled?.levels.map((name) => this.index.codeOf(name)) ?? [];
  }

  get rowCount(): number {
    return this.answers.predicted.length;
  }

  /** These five index `names`, or are BLANK. */
  label(row: number): number {
    return this.labels ? this.labels.codes[row] : BLANK;
  }

  predicted(row: number): number {
    const { predicted, several } = this.answers;
    if (!several) return this.placeOf[predicted[row]];
    const { names } = this.categories;
    const set = several.codes[row];
    return (this.placeOf[set] ??= this.index.codeOf(
      joinPicks(
        several.sets[set].map((member) => names[member]),
        this.totalled.separator ?? '',
      ),
    ));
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
    const { confidence } = this.answers;
    const { kinds, least } = this.cutoffs;
    const isSure = confidence[row] >= least[kinds ? kinds[row] : USUAL];
    return stillExists(this.categories, this.answers, row) && isSure ? MODEL : NEEDS_CHECKING;
  }

  /** The label, or else the answer. */
  standing(row: number): number {
    return this.label(row) === BLANK ? this.answer(row) : this.label(row);
  }

  /** Gives a test of whether one of `names` has the category. */
  holding(category: string): (place: number) => boolean {
    const wanted = this.totalled.names.indexOf(category);
    const known: boolean[] = [];
    return (place) =>
      place !== BLANK && (known[place] ??= placesIn(this.totalled, this.names[place]).includes(wanted));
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
  /** A row can count under several categories. */
  overlap: boolean;
  withNotes: number;
  /** Labelled rows for which the model would say otherwise. */
  disagreeing: number;
}

/** `estimates` are in the order of the totalled categories. */
export function totalsOf(finals: FinalCategories, estimates: Total[]): Totals {
  const counts = [PERSON, MODEL, NEEDS_CHECKING, RULE].map((): number[] => []);
  let [withNotes, disagreeing] = [0, 0];
  for (let row = 0; row < finals.rowCount; row++) {
    const by = finals.decidedBy(row);
    const place = finals.standing(row);
    counts[by][place] = (counts[by][place] ?? 0) + 1;
    if (finals.answers.noteCodes[row] > 0) withNotes++;
    if (finals.disagrees(row)) disagreeing++;
  }
  const tally = (of: (counted: number[]) => number): Tally => ({
    person: of(counts[PERSON]),
    rule: of(counts[RULE]),
    model: of(counts[MODEL]),
    needsChecking: of(counts[NEEDS_CHECKING]),
  });
  const { totalled, names } = finals;
  const holders = totalled.names.map((): number[] => []);
  names.forEach((cell, place) => placesIn(totalled, cell).forEach((at) => holders[at].push(place)));
  const rowsAt = (places: number[]) => (counted: number[]) => sum(places.map((place) => counted[place] ?? 0));
  const categories = totalled.names
    .map((name, at) => ({ name, ...tally(rowsAt(holders[at])), ...estimates[at] }))
    .filter(({ name, high }) => !(totalled.separator && name === NONE_OF_THESE && high === 0))
    .sort((a, b) => b.estimate - a.estimate);
  return {
    ...tally(rowsAt([...names.keys()])),
    overlap: totalled.separator !== undefined,
    categories,
    withNotes,
    disagreeing,
  };
}
