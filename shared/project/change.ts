/** The only way in which a project changes. Applying a change gives its inverse. */
import type { CellPart, EntryOf, FactOf, KeyedPart, KeyOf, Project, ValueOf, ValuePart } from './project';
import { RowMap } from './row-map';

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

const inverseOf = <K>(before: ReadonlyMap<K, unknown>, entries: Entries<K>): Entries<K> =>
  entries.map(([key]) => [key, before.get(key) ?? null]);

/** From here a Map is slow to copy. */
const MANY_CELLS = 20_000;

const withCells = (before: ReadonlyMap<number, unknown>, cells: Entries<number>) =>
  before.size + cells.length < MANY_CELLS
    ? putEntries(new Map(before), cells)
    : RowMap.changed(before, cells);

function applyOne(project: Project, change: Change): [Project, Change] {
  const withPart = (value: unknown): Project => ({ ...project, [change.part]: value });
  if ('value' in change) return [withPart(change.value), { ...change, value: project[change.part] }];
  if ('entries' in change) {
    const before: ReadonlyMap<unknown, unknown> = project[change.part];
    const after = putEntries(new Map(before), change.entries);
    return [withPart(after), { ...change, entries: inverseOf(before, change.entries) }];
  }
  const columns = project[change.part];
  const before = columns.get(change.column) ?? new Map<number, unknown>();
  const after = withCells(before, change.cells);
  const replaced = putEntries(new Map<string, unknown>(columns), [
    [change.column, after.size > 0 ? after : null],
  ]);
  return [withPart(replaced), { ...change, cells: inverseOf(before, change.cells) }];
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
