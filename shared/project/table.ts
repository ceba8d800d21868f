import { inputsOf } from '../formula/forms';
import { Problem } from '../problem';
import { type Cells, cellText } from '../table/cells';
import type { CategoryColumn, Column, ColumnKind } from '../table/column';
import type { ColumnRule } from '../table/rule';
import { columnNamed, type Guess, type Sheet } from '../table/sheet';
import { type Source, sourceOf } from '../table/source';
import { looseKey } from '../table/spellings';
import { typeColumn, type TypedColumn } from '../table/type-column';
import { type NumberStyle, numberStyleOf } from '../table/typed-numbers';
import { unknownColumn } from '../table/unknown-column';
import { type ComputedCells, computeCells, computedGuess } from './computed/compute';
import type { Project } from './project';

/** What stays true for as long as the project's sheets are the same. */
interface Layout {
  sheets: Sheet[];
  /** The first row of each sheet, then the number of rows. */
  starts: number[];
  /** Each with all that it was made from. */
  typed: Map<string, Kept<TypedColumn>>;
  computed: Map<string, Kept<ComputedCells>>;
}

interface Kept<T> {
  basis: readonly unknown[];
  result: T;
}

const holdsFor = <T>(held: Kept<T>, basis: readonly unknown[]): boolean =>
  held.basis.length === basis.length && held.basis.every((part, at) => part === basis[at]);

const typedKey = (name: string, asCategories: boolean): string => `${Number(asCategories)}${name}`;

function keep<T>(
  store: Map<string, Kept<T>>,
  key: string,
  basis: readonly unknown[],
  make: (before?: T) => T,
): T {
  const held = store.get(key);
  if (held && holdsFor(held, basis)) return held.result;
  const result = make(held?.result);
  store.set(key, { basis, result });
  return result;
}

function layOut(project: Project): Layout {
  const sheets = [...project.sheets].sort(([a], [b]) => a - b).map(([, sheet]) => sheet);
  const starts = [0];
  for (const [at, sheet] of sheets.entries()) starts.push(starts[at] + sheet.rowNumbers.length);
  return { sheets, starts, typed: new Map(), computed: new Map() };
}

/**
 * A project's rows with its rules and corrections applied. Columns are typed when first asked for, and a column
 * stays the same object from table to table until something that it depends on changes.
 */
export class Table {
  private readonly layout: Layout;
  private readonly nameSet: Set<string>;
  private readonly computedHere = new Map<string, ComputedCells>();
  readonly names: readonly string[];
  readonly rowCount: number;

  constructor(
    readonly project: Project,
    previous?: Table,
  ) {
    this.layout = previous?.project.sheets === project.sheets ? previous.layout : layOut(project);
    const added = [...project.columnRules].filter(([, rule]) => rule.added).map(([name]) => name);
    const computed = [...project.columnRules]
      .flatMap(([name, rule]) => (rule.computed ? { name, place: rule.computed.place } : []))
      .sort((a, b) => a.place - b.place);
    this.nameSet = new Set([
      ...this.sheets.flatMap(({ columns }) => columns.map(({ name }) => name)),
      ...added,
      ...computed.map(({ name }) => name),
    ]);
    this.names = [...this.nameSet];
    this.rowCount = this.layout.starts[this.sheets.length];
  }

  get sheets(): Sheet[] {
    return this.layout.sheets;
  }

  /** The project's target as categories, or null while none is chosen. */
  get target(): CategoryColumn | null {
    const name = this.project.target;
    return name !== null && this.has(name) ? this.categories(name) : null;
  }

  /** Whether it is the target, or one of the yes/no columns that the target was made of. */
  holdsLabels(name: string): boolean {
    const { target } = this.project;
    return name === target || (this.rule(target ?? '').ticks?.columns.some(([own]) => own === name) ?? false);
  }

  has(name: string): boolean {
    return this.nameSet.has(name);
  }

  /** Refuses a name that is no column's. */
  require(name: string): void {
    if (!this.has(name)) throw unknownColumn(this.sheets[0].fileName, name, this.names);
  }

  /** A name as the sheet spells it. Case and spacing may differ where that is unique. */
  find(name: string): string | undefined {
    const alike = this.has(name) ? [name] : this.names.filter((other) => looseKey(other) === looseKey(name));
    return alike.length === 1 ? alike[0] : undefined;
  }

  /** The same, or a refusal. */
  spelled(name: string): string {
    const spelled = this.find(name) ?? name;
    this.require(spelled);
    return spelled;
  }

  /** These columns, then all that they are computed from, directly or through others. */
  withInputs(names: Iterable<string>): string[] {
    const found = new Set(names);
    for (const name of found) {
      const { computed } = this.rule(name);
      if (computed) for (const input of inputsOf(computed.definition)) found.add(input);
    }
    return [...found];
  }

  /** The columns that a later file needs for these: the computed ones give way to what they are made from. */
  sourcesOf(names: Iterable<string>): string[] {
    return this.withInputs(names).filter((name) => !this.rule(name).computed);
  }

  /** The sheets in which to find the column's cells. */
  sheetsOf(name: string): Sheet[] {
    return this.computed(name)?.sheets ?? this.sheets;
  }

  rule(name: string): ColumnRule {
    return this.project.columnRules.get(name) ?? {};
  }

  /** What reading made of the column in the first file that has it. */
  guess(name: string): Guess | undefined {
    const { computed } = this.rule(name);
    if (computed) return computedGuess(computed);
    for (const sheet of this.sheets) {
      const column = columnNamed(sheet, name);
      if (column) return column.guess;
    }
    return undefined;
  }

  /** The variable label that an SPSS or Stata file gives the column. */
  label(name: string): string | undefined {
    return this.guess(name)?.declared?.label;
  }

  /** The column's cells in all files, each with how it is read. */
  source(name: string): Source {
    return sourceOf(name, this.sheetsOf(name), this.rule(name));
  }

  numberStyle(name: string): NumberStyle {
    return numberStyleOf(this.source(name));
  }

  /** The column as it stands in each file that has it. */
  cells(name: string): { cells: Cells; firstRow: number }[] {
    return this.sheetsOf(name).flatMap((sheet, at) => {
      const column = columnNamed(sheet, name);
      return column ? [{ cells: column.cells, firstRow: this.layout.starts[at] }] : [];
    });
  }

  /** Known without typing the column. */
  kind(name: string): ColumnKind {
    const rule = this.rule(name);
    const kind = rule.kind ?? this.guess(name)?.kind ?? 'category';
    return kind === 'number' && rule.bands?.length ? 'category' : kind;
  }

  column(name: string): Column {
    return this.typed(name, false).column;
  }

  notes(name: string): TypedColumn['notes'] {
    return [...(this.computed(name)?.notes ?? []), ...this.typed(name, false).notes];
  }

  /** Any column's values as categories, as a target or a group needs them. */
  categories(name: string): CategoryColumn {
    return this.typed(name, this.kind(name) !== 'category').column as CategoryColumn;
  }

  /** All that the typed column is made from. */
  basisOf(name: string) {
    const { columnRules, corrections } = this.project;
    return [columnRules.get(name), corrections.get(name), this.sheetsOf(name)] as const;
  }

  /** `asCategories` is for a column of another kind, as `categories` gives it. */
  isTyped(name: string, asCategories: boolean): boolean {
    const held = this.layout.typed.get(typedKey(name, asCategories));
    return held !== undefined && holdsFor(held, this.basisOf(name));
  }

  /** Takes the column as another thread has typed it. */
  adopt(name: string, asCategories: boolean, typed: TypedColumn): void {
    keep(this.layout.typed, typedKey(name, asCategories), this.basisOf(name), () => typed);
  }

  /** The cell as it was typed, in its file or as a correction. */
  text(name: string, row: number): string {
    const correction = this.project.corrections.get(name)?.get(row);
    if (correction !== undefined) return correction;
    const { sheet, offset } = this.locate(row);
    const column = columnNamed(this.sheetsOf(name)[sheet], name);
    return column ? cellText(column.cells, offset) : '';
  }

  /** Which of `sheets` a row came from, and its position there. */
  locate(row: number): { sheet: number; offset: number } {
    const { starts } = this.layout;
    if (!(row >= 0 && row < this.rowCount))
      throw new Problem('unknown-row', 'That row is no longer in the project.');
    let sheet = 0;
    while (row >= starts[sheet + 1]) sheet++;
    return { sheet, offset: row - starts[sheet] };
  }

  /** The row's number in its own file. */
  rowNumber(row: number): number {
    const { sheet, offset } = this.locate(row);
    return this.sheets[sheet].rowNumbers[offset];
  }

  typed(name: string, asCategories: boolean): TypedColumn {
    this.require(name);
    const basis = this.basisOf(name);
    const [rule, corrections, sheets] = basis;
    return keep(this.layout.typed, typedKey(name, asCategories), basis, () =>
      typeColumn(name, sheets, asCategories ? { ...rule, kind: 'category' } : { ...rule }, corrections),
    );
  }

  private computed(name: string): ComputedCells | undefined {
    const { computed } = this.rule(name);
    const known = this.computedHere.get(name);
    if (known || !computed) return known;
    const { columnRules, corrections } = this.project;
    const inputs = this.withInputs(inputsOf(computed.definition));
    const basis = [computed, ...inputs.flatMap((input) => [columnRules.get(input), corrections.get(input)])];
    const result = keep(this.layout.computed, name, basis, (before) =>
      computeCells(this, name, computed, before),
    );
    this.computedHere.set(name, result);
    return result;
  }
}
