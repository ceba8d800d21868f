/**
 * A column of an SPSS or Stata file may be read as its labels or as its codes, and a later file may hold either.
 * This takes a cell from one to the other.
 */

import { missingTest } from './declared';
import { parseNumber } from './numbers';
import type { ColumnRule } from './rule';
import type { Guess } from './sheet';
import { spellingKey } from './spellings';

export class Coding {
  private readonly labels: Map<string, string>;
  private readonly codes: Map<string, string>;
  private readonly projectCodes: Map<string, string>;
  private readonly blankCodes: Set<string>;
  private readonly missingTests: ((code: number | string) => boolean)[];

  /** `guess` is that of the cell's own file, and `first` the project's. */
  constructor(
    rule: ColumnRule,
    private readonly guess: Guess,
    private readonly first: Guess = guess,
  ) {
    const byLabel = ({ declared }: Guess) =>
      new Map(declared?.valueLabels?.map(([code, label]) => [spellingKey(label), code]));
    this.labels = new Map([...(first.declared?.valueLabels ?? []), ...(guess.declared?.valueLabels ?? [])]);
    this.projectCodes = byLabel(first);
    this.codes = new Map([...this.projectCodes, ...byLabel(guess)]);
    this.blankCodes = new Set(rule.blankCodes?.map((text) => this.codeOf(text)));
    const declarations = rule.keepMissingCodes ? [] : [...new Set([guess.declared, first.declared])];
    this.missingTests = declarations.flatMap((declared) => (declared ? missingTest(declared) : []));
  }

  isBlank(text: string): boolean {
    const code = this.codeOf(text);
    return this.blankCodes.has(code) || this.isMissing(code);
  }

  isMissing(code: number | string): boolean {
    for (const test of this.missingTests) if (test(code)) return true;
    return false;
  }

  /** Undefined for a cell without a label. A project that has bare numbers here keeps to them. */
  category(text: string): string | undefined {
    const code = this.codeOf(text);
    const label = this.labels.get(code);
    const keepsCodes = this.first.kind === 'number' && !this.first.declared?.valueLabels;
    return keepsCodes && label !== undefined ? code : label;
  }

  /** The project's code for a cell's label. Undefined for a cell without one, or whose code is no number. */
  number(text: string): number | undefined {
    const code = this.codeOf(text);
    const label = this.labels.get(code);
    const value = label === undefined ? NaN : Number(this.projectCodes.get(spellingKey(label)) ?? code);
    return Number.isFinite(value) ? value : undefined;
  }

  /** Every code and label that a cell may hold. */
  get spellings(): string[] {
    return [...this.labels].flat();
  }

  /** Where "2" is one code and the label of another, what the file mostly holds decides. */
  private codeOf(text: string): string {
    const ofLabel = this.codes.size > 0 ? this.codes.get(spellingKey(text)) : undefined;
    if (ofLabel !== undefined && this.guess.holdsLabels) return ofLabel;
    const value = this.labels.has(text) ? NaN : parseNumber(text, this.guess.decimalMark);
    const asCode = Number.isNaN(value) || !/[.,]/.test(text) ? text.trim() : String(value);
    return this.labels.has(asCode) ? asCode : (ofLabel ?? asCode);
  }
}

const declaresCodes = ({ declared }: Guess): boolean =>
  (declared?.valueLabels ?? declared?.missing ?? declared?.missingRange) !== undefined;

/** Null where no file declares a label or a missing value for the column. */
export function codingOf(rule: ColumnRule, guess: Guess | undefined, first = guess): Coding | null {
  return guess && first && (declaresCodes(guess) || declaresCodes(first))
    ? new Coding(rule, guess, first)
    : null;
}

/** Categories by their codes, then any that have none. */
export function inCodeOrder(names: readonly string[], { declared }: Guess): string[] {
  const labels = declared?.valueLabels ?? [];
  const areNumbers = labels.every(
    ([code]) => !Number.isNaN(Number(code)) || declared?.missing?.includes(code),
  );
  const places = new Map(labels.map(([code, label], at) => [label, areNumbers ? Number(code) : at]));
  const placeOf = (name: string) => {
    const place = places.get(name) ?? (areNumbers ? Number(name) : NaN);
    return Number.isNaN(place) ? Number.MAX_VALUE : place;
  };
  return [...names].sort((a, b) => placeOf(a) - placeOf(b));
}
