import type { Sheet } from '../table/sheet';
import type { Project } from './project';

export function withColumns(sheet: Sheet, names: Iterable<string | undefined>): Sheet {
  const wanted = new Set(names);
  return { ...sheet, columns: sheet.columns.filter(({ name }) => wanted.has(name)) };
}

/** What another thread needs to type these columns. Numbers are shared with it, but every text is copied. */
export function narrowedTo({ sheets, rules, corrections, origins }: Project, names: readonly string[]) {
  const wanted = new Set(names);
  const only = <T>(byColumn: ReadonlyMap<string, T>) =>
    new Map([...byColumn].filter(([name]) => wanted.has(name)));
  return {
    sheets: new Map([...sheets].map(([number, sheet]) => [number, withColumns(sheet, names)])),
    rules,
    corrections: only(corrections),
    origins: only(origins),
  };
}
