/** The only way in which a project changes. Applying a change gives its inverse. */
import type { CellPart, EntryOf, FactOf, KeyedPart, KeyOf, Project, ValueOf, ValuePart } from './project';

/** A null value removes the entry. */
type Entries<K = unknown, V = unknown> = readonly (readonly [K, V | null])[];

export type Change =
  | { part: ValuePart; value: unknown }
  | { part: KeyedPart; entries: Entries }
  | { part: CellPart; column: string; cells: Entries<number> };

/** One step of undo. */
export interface Edit {
  /** Follows "Undo" in a sentence: "rename “pilot”". */
  description: string;
  changes: Change[];
  /** Edits in a row that share this key undo as one, such as the moves of a slider. */
  mergeKey?: string;
  /** Set on the result of work in the background, which must not take away what the person has just undone. */
  keepsRedo?: boolean;
}

export const setValue = <P extends ValuePart>(part: P, value: ValueOf<P>): Change => ({ part, value });

export const setEntries = <P extends KeyedPart>(part: P, entries: Entries<KeyOf<P>, EntryOf<P>>): Change => ({
  part,
  entries,
});

export const setCells = <P extends CellPart>(
  part: P,
  column: string,
  cells: Entries<number, FactOf<P>>,
): Change => ({ part, column, cells });

/** Changes `map` itself, so it must not yet be part of a project that others hold. */
export function putEntries<K>(map: Map<K, unknown>, entries: Entries<K>): Map<K, unknown> {
  for (const [key, value] of entries) {
    if (value === null) map.delete(key);
    else map.set(key, value);
  }
  return map;
}

function withEntries<K>(before: ReadonlyMap<K, unknown> | undefined, entries: Entries<K>) {
  const after = putEntries(new Map(before), entries);
  const inverse: Entries<K> = entries.map(([key]) => [key, before?.get(key) ?? null]);
  return { after, inverse };
}

function applyOne(project: Project, change: Change): [Project, Change] {
  const withPart = (value: unknown): Project => ({ ...project, [change.part]: value });
  if ('value' in change) return [withPart(change.value), { ...change, value: project[change.part] }];
  if ('entries' in change) {
    const { after, inverse } = withEntries<unknown>(project[change.part], change.entries);
    return [withPart(after), { ...change, entries: inverse }];
  }
  const columns = project[change.part];
  const { after, inverse } = withEntries(columns.get(change.column), change.cells);
  const replaced = withEntries<string>(columns, [[change.column, after.size > 0 ? after : null]]);
  return [withPart(replaced.after), { ...change, cells: inverse }];
}

export function applyChanges(start: Project, changes: readonly Change[]) {
  let project = start;
  const inverse: Change[] = [];
  for (const change of changes) {
    const [next, undo] = applyOne(project, change);
    project = next;
    inverse.push(undo);
  }
  return { project, inverse: inverse.reverse() };
}
