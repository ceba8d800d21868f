import type { ColumnKind } from '../../table/column';
import type { ColumnRule } from '../../table/rule';
import { listed, quoted } from '../../words/format';

const kindWords: Record<ColumnKind, string> = {
  number: 'numbers',
  category: 'categories',
  text: 'text',
  date: 'dates',
  id: 'IDs',
};

/** What Undo calls a change to a column's rule. A field that is there but undefined goes back to its default. */
export function describeRuleChange(names: readonly string[], patch: Partial<ColumnRule>): string {
  const column = listed(names.map(quoted), 2);
  if (patch.bands?.length) return `cut ${column} into bands`;
  if (patch.kind) return `read ${column} as ${kindWords[patch.kind]}`;
  if ('renames' in patch) return `merge categories of ${column}`;
  if ('blankCodes' in patch) return `change what else is blank in ${column}`;
  if ('keepMissingCodes' in patch)
    return `count the codes in ${column} as ${patch.keepMissingCodes ? 'values' : 'blank'}`;
  if ('decimalMark' in patch) return `change the decimal mark of ${column}`;
  if ('dateOrder' in patch) return `change the order of day and month in ${column}`;
  if ('markersAreBlank' in patch) return `change whether NA and the like are blank in ${column}`;
  if ('keepSpellings' in patch)
    return patch.keepSpellings ? `keep the spellings in ${column} apart` : `merge the spellings in ${column}`;
  if ('order' in patch || 'ordered' in patch) return `order the categories of ${column}`;
  return `change how ${column} ${names.length > 1 ? 'are' : 'is'} read`;
}
