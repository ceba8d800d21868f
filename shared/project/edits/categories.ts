import { pinCategories } from '../label-setup';
import { Problem } from '../../problem';
import { quoted } from '../../words/format';
import { type Change, type Edit, setCells } from '../change';
import type { Table } from '../table';
import { renameInJudgements } from './judgements';
import { changeRule } from './rules';

/** The target's categories keep their keys, descriptions and colours, and colleagues' labels follow the new names. */
function carryOver(table: Table, column: string, nameAfter: (name: string) => string): Change[] {
  const pinned = column === table.project.target ? pinCategories(table, { nameAfter }) : [];
  return [...pinned, ...renameInJudgements(table.project, column, nameAfter)];
}

/** All that holds a category's name, other than the column's rule. */
export function followRenaming(table: Table, column: string, nameAfter: (name: string) => string): Change[] {
  const corrected = [...(table.project.corrections.get(column) ?? [])]
    .filter(([, name]) => nameAfter(name) !== name)
    .map(([row, name]) => [row, nameAfter(name)] as const);
  return [setCells('corrections', column, corrected), ...carryOver(table, column, nameAfter)];
}

/**
 * Gives the categories `from` one name. That is a merge if there are several or the name is taken, and it makes
 * their cells blank if the name is empty. Later files get the same treatment.
 */
export function renameCategories(table: Table, column: string, from: readonly string[], typed: string): Edit {
  const to = typed.trim();
  const { levels } = table.categories(column);
  const known = new Set(levels);
  const unknown = from.find((name) => !known.has(name));
  if (unknown !== undefined)
    throw new Problem('unknown-category', `${quoted(column)} has no category called ${quoted(unknown)}.`);

  const renamed = new Set(from.filter((name) => name !== to));
  const nameAfter = (name: string) => (renamed.has(name) ? to : name);
  const renames = new Map(
    table.rule(column).renames?.map(([value, category]) => [value, nameAfter(category)]),
  );
  for (const name of renamed) if (!renames.has(name)) renames.set(name, to);
  const merges = known.has(to) || from.length > 1;
  const kept = known.has(to) ? levels.filter((name) => !renamed.has(name)) : levels.map(nameAfter);
  const order = [...new Set(kept)].filter((name) => name !== '');

  const first = quoted(from[0]);
  return {
    description: to === '' ? `delete ${first}` : merges ? `merge into ${quoted(to)}` : `rename ${first}`,
    changes:
      renamed.size === 0
        ? []
        : [
            changeRule(table, column, { renames: [...renames], order }),
            ...followRenaming(table, column, nameAfter),
          ],
  };
}

export function moveCategory(table: Table, column: string, name: string, by: number): Edit {
  const order = [...table.categories(column).levels];
  const place = order.indexOf(name);
  if (place >= 0) order.splice(Math.max(0, place + by), 0, ...order.splice(place, 1));
  return {
    description: `move ${quoted(name)}`,
    changes: [changeRule(table, column, { order }), ...carryOver(table, column, (kept) => kept)],
    mergeKey: `move ${column} ${name}`,
  };
}
