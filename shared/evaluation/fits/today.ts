/** A model may be older than the project's rules. It is fed the names that it learned, and answers in today's. */
import type { Model } from '../../model/model';
import { knownSpelling } from '../../project/edits/cells';
import type { Table } from '../../project/table';
import { BLANK, type Column } from '../../table/column';
import type { ColumnRule } from '../../table/rule';
import type { DecisionRule } from '../decision';
import type { Fit } from './fit';
import type { ModelInUse } from './in-use';

/** Gives today's name for a category of the fit's time: '' if it has been deleted. */
function renamerSince(then: ColumnRule, now: ColumnRule): (name: string) => string {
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
}

export function todaysCategories(table: Table, { fit, rule }: ModelInUse): Categories {
  const { levels } = table.categories(fit.target);
  const present = new Set(levels);
  const renamed = renamerSince(ruleOf(fit, fit.target), table.rule(fit.target));
  const today = fit.classes.map((old) => {
    const name = renamed(old) || old;
    return present.has(name) ? name : knownSpelling(levels, name);
  });
  const names = [...new Set(today)];
  const ofClass = today.map((name) => names.indexOf(name));
  const exists = names.map((name) => present.has(name));
  if (names.length === today.length) return { names, ofClass, exists, rule };
  if (rule.kind !== 'equal-importance') return { names, ofClass, exists, rule: { kind: 'likeliest' } };
  const shares = names.map(() => 0);
  rule.shares.forEach((share, at) => (shares[ofClass[at]] += share));
  return { names, ofClass, exists, rule: { ...rule, shares } };
}

/** The model with today's names on its classes. One that was merged into another says which it was. */
export function underTodaysNames(table: Table, inUse: ModelInUse): Model {
  const { names, ofClass } = todaysCategories(table, inUse);
  const classes = inUse.model.classes.map((old, at) => {
    const name = names[ofClass[at]];
    const isMerged = ofClass.indexOf(ofClass[at]) !== ofClass.lastIndexOf(ofClass[at]);
    return isMerged && name !== old ? `${name} (was ${old})` : name;
  });
  return { ...inUse.model, classes };
}

/**
 * Category columns, typed under the fit's rules, with values that go by a newer name put back to the one that the
 * model knows. Corrections always hold today's names, and a later file may.
 */
export function inLearnedNames(table: Table, { fit, model }: ModelInUse, columns: Column[], isOwn: boolean) {
  const learned = new Map(model.encoding.categories.map(({ column, values }) => [column, values]));
  const rules = new Map(fit.rules);
  return columns.map((column): Column => {
    const [then, now] = [rules.get(column.name) ?? {}, table.rule(column.name)];
    if (column.kind !== 'category' || JSON.stringify(then.renames) === JSON.stringify(now.renames))
      return column;
    const renamed = renamerSince(then, now);
    const known = new Set(learned.get(column.name)?.filter((value) => value !== null));
    const oldNames = new Map<string, string>();
    for (const old of known)
      if (renamed(old) === old || !oldNames.has(renamed(old))) oldNames.set(renamed(old), old);
    oldNames.delete('');

    const levels = [...new Set([...column.levels, ...known])];
    const codeOf = new Map(levels.map((name, code) => [name, code]));
    const codeFor = (today: string, otherwise: number) => codeOf.get(oldNames.get(today) ?? '') ?? otherwise;
    const recoded = column.levels.map((name, code) =>
      known.has(name) ? code : codeFor(renamed(name), code),
    );
    const codes = column.codes.map((code) => recoded[code] ?? BLANK);
    const corrections = isOwn ? table.project.corrections.get(column.name) : undefined;
    for (const [row, text] of corrections ?? []) codes[row] = codeFor(text, codes[row]);
    return { ...column, levels, codes };
  });
}
