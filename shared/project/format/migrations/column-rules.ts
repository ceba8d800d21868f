import type { Migration } from './migration';

/** Format 2 had one kind of rule, and called the part after it. */
export const rulesToColumnRules: Migration = (parts) => {
  parts.columnRules = parts.rules ?? new Map();
  delete parts.rules;
};
