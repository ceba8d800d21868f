/** The columns that an export adds to a sheet, and how they are known again when the file comes back. */

export const addedNames = {
  finalCategory: 'final category',
  decidedBy: 'decided by',
  /** Only where there are rules: the category that the first matching one gives. */
  byRule: 'by rule',
  predicted: 'predicted',
  confidence: 'confidence',
  notes: 'notes',
} as const;

/** Optional, after the probabilities. */
export const reasonNames = ['reason 1', 'reason 2', 'reason 3'];

/** Those that an export of labels adds. */
export const labelExportNames = ['label origin', 'label flag'];

export const LEFT_OUT_NAME = 'left out';

export const deciders = ['person', 'model', 'needs checking', 'rule'] as const;
export type Decider = (typeof deciders)[number];

export const probabilityName = (category: string): string => `probability: ${category}`;

/** Where a column of several categories is written as one column for each. */
export const tickName = (column: string, category: string): string => `${column}: ${category}`;

/** A workbook's further drop-downs, for a row's second and third category. */
export const furtherNames = (column: string): string[] => [`${column} (2nd)`, `${column} (3rd)`];

/** Each wanted name, with " (2)" or the like after it where it is taken. */
export function freeNames(taken: readonly string[], wanted: readonly string[]): string[] {
  const used = new Set(taken);
  return wanted.map((name) => {
    let free = name;
    for (let copy = 2; used.has(free); copy++) free = `${name} (${copy})`;
    used.add(free);
    return free;
  });
}

type Role = keyof typeof addedNames;

const roles = new Map(Object.entries(addedNames).map(([role, name]) => [name as string, role as Role]));
const roleOf = (name: string) => roles.get(name.toLowerCase().replace(/ \(\d+\)$/, ''));

/**
 * The columns that earlier exports added, in order. A sheet's own "notes" or "confidence" is not one of them:
 * most of the set must be there, and it stands from "final category" or "decided by" onward.
 */
export function exportedColumns(names: readonly string[]): Set<string> {
  const present = new Set(names.map(roleOf).filter((role) => role !== undefined && role !== 'notes'));
  if (present.size < 3) return new Set();
  const start = names.findIndex((name) => /^(final category|decided by)( \(\d+\)$|$|: )/i.test(name));
  return new Set(
    names
      .slice(start)
      .filter(
        (name) => roleOf(name) ?? /^(probability: |final category: |reason \d( \(\d+\))?$)/i.test(name),
      ),
  );
}

/** The column that the latest export wrote for `role`. Undefined if the sheet is no export, or has lost it. */
export function exportedColumn(names: readonly string[], role: Role): string | undefined {
  return [...exportedColumns(names)].filter((name) => roleOf(name) === role).at(-1);
}
