/** A model may be older than the project's rules. It is fed the names that it learned, and answers in the current ones. */
import { answerNames } from '../evaluation/held-out';
import type { HeldOut } from '../project/schemas/held-out';
import type { Model } from '../model/model';
import { knownSpelling } from '../project/edits/cells';
import type { Table } from '../project/table';
import { BLANK, type CategoryColumn, type Column } from '../table/column';
import { categoriesOf, forEachPick } from '../table/picks';
import type { ColumnRule } from '../table/rule';
import { valuesSeen } from '../terms/summary';
import type { DecisionRule } from '../project/schemas/decision-rule';
import type { Fit } from '../project/schemas/fit';
import type { ModelInUse } from './in-use';

/** Gives the current name for a category of the fit's time: '' if it has been deleted. */
export function renamerSince(then: ColumnRule, now: ColumnRule): (name: string) => string {
  const [before, after] = [new Map(then.renames), new Map(now.renames)];
  // A rename is stored by the value in the file, so a category is followed through a value that led to it.
  const valueOf = new Map([...before].map(([value, category]) => [category, value]));
  return (name) => {
    const value = valueOf.get(name) ?? (before.has(name) ? undefined : name);
    return value === undefined ? name : (after.get(value) ?? value);
  };
}

const ruleOf = (fit: Fit, name: string): ColumnRule =>
  fit.rules.find(([column]) => column === name)?.[1] ?? {};

export interface Categories {
  names: string[];
  /** For each of the model's classes. Classes that have since been merged share one. */
  ofClass: number[];
  /** False for a category that the project no longer has. The model may still answer with it. */
  exists: boolean[];
  /** The model's rule, for these categories. */
  rule: DecisionRule;
  /** Where the model gives a row several categories. Its threshold then takes the place of the rule. */
  several?: { separator: string; threshold: number };
}

/** The current name of each of the model's classes. */
const classNames = ({ names, ofClass }: Categories): string[] => ofClass.map((place) => names[place]);

/** The current name of each label and answer of the fit's held-out rows. */
export const heldOutNames = (heldOut: Pick<HeldOut, 'sets'>, categories: Categories): string[] =>
  answerNames(heldOut, classNames(categories), categories.several?.separator);

export function currentCategories(table: Table, { fit, rule }: Pick<ModelInUse, 'fit' | 'rule'>): Categories {
  const column = table.categories(fit.target);
  const levels = categoriesOf(column);
  const present = new Set(levels);
  const renamed = renamerSince(ruleOf(fit, fit.target), table.rule(fit.target));
  const current = fit.classes.map((old) => {
    const name = renamed(old) || old;
    return present.has(name) ? name : knownSpelling(levels, name);
  });
  const names = [...new Set(current)];
  const ofClass = current.map((name) => names.indexOf(name));
  const exists = names.map((name) => present.has(name));
  const threshold = fit.detail?.models[0].several?.threshold;
  if (fit.separator && threshold !== undefined)
    return {
      names,
      ofClass,
      exists,
      rule,
      several: { separator: column.picks?.separator ?? fit.separator, threshold },
    };
  if (names.length === current.length) return { names, ofClass, exists, rule };
  if (rule.kind !== 'equal-importance') return { names, ofClass, exists, rule: { kind: 'likeliest' } };
  const shares = names.map(() => 0);
  rule.shares.forEach((share, at) => (shares[ofClass[at]] += share));
  return { names, ofClass, exists, rule: { ...rule, shares } };
}

/** From rows × the model's classes to rows × the current categories. Merged classes add up, to at most 1. */
export function byCategory(
  byClass: Float64Array,
  { names, ofClass }: Pick<Categories, 'names' | 'ofClass'>,
): Float64Array {
  if (names.length === ofClass.length) return byClass;
  const rows = byClass.length / ofClass.length;
  const merged = new Float64Array(rows * names.length);
  for (let row = 0; row < rows; row++)
    for (let at = 0; at < ofClass.length; at++)
      merged[row * names.length + ofClass[at]] += byClass[row * ofClass.length + at];
  return merged.map((chance) => Math.min(1, chance));
}

/** A model still tells apart what has since been merged, so such a name says which it was. */
function toldApart(learned: readonly string[], current: string[]): string[] {
  const uses = new Map<string, number>();
  for (const name of current) uses.set(name, (uses.get(name) ?? 0) + 1);
  return current.map((name, at) =>
    uses.get(name) !== 1 && name !== learned[at] ? `${name} (was ${learned[at]})` : name,
  );
}

/** The model with the current names on its classes. */
export function withCurrentNames(table: Table, inUse: ModelInUse): Model {
  const current = classNames(currentCategories(table, inUse));
  return { ...inUse.model, classes: toldApart(inUse.model.classes, current) };
}

/** The values that the model learned for an input column and that go by another name now, each with that name. */
export function renamedValues(table: Table, { fit, model }: ModelInUse, column: string): [string, string][] {
  const learned = valuesSeen(model.design.columns.find(({ name }) => name === column));
  const renamed = renamerSince(ruleOf(fit, column), table.rule(column));
  return toldApart(
    learned,
    learned.map((old) => renamed(old) || old),
  )
    .map((name, at): [string, string] => [learned[at], name])
    .filter(([old, name]) => old !== name);
}

/** By current name: the learned value that stands for it. Of several that were merged, the one that kept its name. */
function learnedValues(known: ReadonlySet<string>, renamed: (name: string) => string): Map<string, string> {
  const byCurrentName = new Map<string, string>();
  for (const value of known) {
    const current = renamed(value);
    if (current !== '' && (current === value || !byCurrentName.has(current)))
      byCurrentName.set(current, value);
  }
  return byCurrentName;
}

function recodedToLearned(
  column: CategoryColumn,
  known: ReadonlySet<string>,
  renamed: (name: string) => string,
  corrections: ReadonlyMap<number, string> = new Map(),
): CategoryColumn {
  if (column.picks) {
    const learned = learnedValues(known, renamed);
    const learnedName = (name: string) => (known.has(name) ? name : (learned.get(renamed(name)) ?? name));
    return { ...column, levels: column.levels.map(forEachPick(column.picks.separator, learnedName)) };
  }
  const levels = [...new Set([...column.levels, ...known])];
  const codeOf = new Map(levels.map((name, code) => [name, code]));
  const learnedCodes = new Map(
    [...learnedValues(known, renamed)].map(([current, value]) => [current, codeOf.get(value)]),
  );
  const recoded = column.levels.map((name, code) =>
    known.has(name) ? code : (learnedCodes.get(renamed(name)) ?? code),
  );
  const codes = column.codes.map((code) => recoded[code] ?? BLANK);
  for (const [row, text] of corrections) codes[row] = learnedCodes.get(text) ?? codes[row];
  return { ...column, levels, codes };
}

/**
 * Category columns, typed under the fit's rules, with values that go by a newer name put back to the one that the
 * model knows. Corrections always hold the current names, and a later file may.
 */
export function inLearnedNames(
  table: Table,
  { fit, model }: ModelInUse,
  columns: Column[],
  isOwn: boolean,
): Column[] {
  const learned = new Map(model.design.columns.map((summary) => [summary.name, valuesSeen(summary)]));
  const rules = new Map(fit.rules);
  return columns.map((column) => {
    const [then, now] = [rules.get(column.name) ?? {}, table.rule(column.name)];
    if (column.kind !== 'category' || JSON.stringify(then.renames) === JSON.stringify(now.renames))
      return column;
    const corrections = isOwn ? table.project.corrections.get(column.name) : undefined;
    return recodedToLearned(column, new Set(learned.get(column.name)), renamerSince(then, now), corrections);
  });
}
