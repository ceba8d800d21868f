/** What a new fit needs to know of the model in use. */
import type { Model } from '../../model/model';
import type { Training } from '../../model/training';
import type { Table } from '../../project/table';
import type { Column } from '../../table/column';
import type { DecisionRule } from '../../project/schemas/decision-rule';
import type { HeldOut } from '../../project/schemas/held-out';
import { columnsAsFitted } from '../as-fitted';
import { heldOutOf, modelInUse } from '../in-use';
import { currentCategories } from '../recoding';

/** The model in use, for the new one to be set against. */
export interface Predecessor {
  number: number;
  model: Model;
  /** The model's classes by the current names. */
  classes: string[];
  rule: DecisionRule;
  /** Those of the table that is tested on. */
  columns: Column[];
  /** That table's rows which it learned from, and its answers when they were held out. */
  rows: Int32Array;
  heldOut: HeldOut | null;
}

/** The model in use, if it predicts the same target and each of its categories is still one of `classes`. */
function inUseFor(table: Table, classes: string[]) {
  const inUse = modelInUse(table.project);
  if (!inUse || inUse.fit.target !== table.project.target) return null;
  const { names } = currentCategories(table, inUse);
  const known = new Set(classes);
  const unmerged = names.length === inUse.fit.classes.length;
  return unmerged && names.every((name) => known.has(name)) ? { ...inUse, classes: names } : null;
}

/** Null where the two could not be judged alike. */
export function predecessorOf(
  table: Table,
  classes: string[],
  testFile: Training | null,
): Predecessor | null {
  const inUse = inUseFor(table, classes);
  if (!inUse?.fit.detail || !inUse.fit.features.every((name) => table.has(name))) return null;
  const { fit, ...rest } = inUse;
  const old = { ...rest, number: fit.number };
  const columns = columnsAsFitted(table, inUse);
  if (!testFile) {
    const { rows, testSheet } = inUse.fit.detail;
    return { ...old, columns, rows, heldOut: testSheet ? null : heldOutOf(inUse) };
  }
  const inFile = new Set(testFile.columns.map(({ name }) => name));
  const readAlike = columns.every(
    (column) => inFile.has(column.name) && column === table.column(column.name),
  );
  return readAlike ? { ...old, columns: testFile.columns, rows: new Int32Array(), heldOut: null } : null;
}

/** A person's threshold passes on to a new fit of the same two categories. */
export function carriedThreshold(table: Table, classes: string[]): DecisionRule | null {
  const inUse = inUseFor(table, classes);
  if (inUse?.rule.kind !== 'threshold' || classes.length !== 2) return null;
  return { ...inUse.rule, category: classes[0] === inUse.classes[inUse.rule.category] ? 0 : 1 };
}
