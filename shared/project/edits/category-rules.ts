import { type Change, setEntries } from '../change';
import { searchParts } from '../parts';
import type { Project } from '../project';
import type { CategoryRule } from '../schemas/category-rules';

/** Rules follow the category that they give and the values that they filter by. One goes when its category does. */
export function renameInRules(
  project: Project,
  column: string,
  nameAfter: (name: string) => string,
): Change[] {
  const renamed = (rule: CategoryRule, target: string): CategoryRule => ({
    ...rule,
    category: target === column ? nameAfter(rule.category) : rule.category,
    filters: rule.filters.map((filter) =>
      filter.column === column && filter.is === 'one-of'
        ? { ...filter, values: [...new Set(filter.values.map(nameAfter))].filter(Boolean) }
        : filter,
    ),
  });
  return searchParts.flatMap((part) => {
    const entries = [...project[part]].map(([target, rules]) => {
      const after = rules.map((rule) => renamed(rule, target)).filter(({ category }) => category !== '');
      return [target, after.length > 0 ? after : null] as const;
    });
    return entries.length > 0 ? [setEntries(part, entries)] : [];
  });
}
