import { pinCategories } from '../label-setup';
import { withRenamedCategories } from '../../formula/forms';
import { Problem } from '../../problem';
import type { ColumnRule } from '../../table/rule';
import { categoriesOf, forEachPick, joinPicks, NONE_OF_THESE, splitPicks } from '../../table/picks';
import { separatorOf } from '../../table/type-picks';
import { listed, quoted } from '../../words/format';
import { arrangedLevels, categoryOrder } from '../category-order';
import { type Change, type Edit, setCells, setEntries, setValue } from '../change';
import type { Table } from '../table';
import { knownSpelling, requireOneName } from './cells';
import { renameInRules } from './category-rules';
import { rewriteJudgements } from './judgements';
import { changeRule } from './rules';

/** A theme stays with its category. If that is deleted, it is a mere theme again. */
function renameThemes({ project: { themes } }: Table, nameAfter: (name: string) => string): Change[] {
  const list = themes?.list.map((theme) => ({ ...theme, name: nameAfter(theme.name) || theme.name })) ?? [];
  const isChanged = themes?.list.some(({ name }, at) => name !== list[at].name);
  return themes && isChanged ? [setValue('themes', { ...themes, list })] : [];
}

const separatorIn = (table: Table, column: string) =>
  separatorOf({ rule: table.rule(column), guess: table.guess(column) });

/** The target's categories keep their keys, descriptions and colours, and colleagues' labels and rules follow the new names. */
function carryOver(table: Table, column: string, nameAfter: (name: string) => string): Change[] {
  const separator = separatorIn(table, column);
  const renamed = (categories: readonly string[]) =>
    separator === undefined
      ? [...new Set(categories.map(nameAfter))].filter(Boolean)
      : splitPicks(joinPicks(categories.map(nameAfter), separator), separator);
  const pinned =
    column === table.project.target
      ? [...pinCategories(table, { nameAfter }), ...renameThemes(table, nameAfter)]
      : [];
  return [
    ...pinned,
    ...rewriteJudgements(table.project, column, renamed),
    ...renameInRules(table.project, column, forEachPick(separator, nameAfter)),
  ];
}

/** An order that the names showed outlives their being changed or moved. */
const staysOrdered = (table: Table, column: string) => categoryOrder(table, column) && { ordered: true };

function renameInFormulas(table: Table, column: string, nameAfter: (name: string) => string): Change {
  const { levels } = table.categories(column);
  const entries = [...table.project.columnRules].flatMap(([name, rule]): [string, ColumnRule][] => {
    const { computed } = rule;
    const definition = computed && withRenamedCategories(computed.definition, column, levels, nameAfter);
    return definition && definition !== computed.definition
      ? [[name, { ...rule, computed: { ...computed, definition } }]]
      : [];
  });
  return setEntries('columnRules', entries);
}

/** All that holds a category's name, other than the column's rule. */
export function followRenaming(table: Table, column: string, nameAfter: (name: string) => string): Change[] {
  const corrections = [...(table.project.corrections.get(column) ?? [])];
  const cellAfter = forEachPick(separatorIn(table, column), nameAfter);
  const after = new Map(
    [...new Set(corrections.map(([, cell]) => cell))].map((cell) => [cell, cellAfter(cell)]),
  );
  const corrected = corrections
    .filter(([, cell]) => after.get(cell) !== cell)
    .map(([row, cell]) => [row, after.get(cell) ?? cell] as const);
  return [
    setCells('corrections', column, corrected),
    renameInFormulas(table, column, cellAfter),
    ...carryOver(table, column, nameAfter),
  ];
}

/**
 * Gives the categories `from` one name. That is a merge if there are several or the name is taken, and it makes
 * their cells blank if the name is empty. Later files get the same treatment.
 */
export function renameCategories(table: Table, column: string, from: readonly string[], typed: string): Edit {
  const before = table.categories(column);
  const to = before.picks ? knownSpelling([NONE_OF_THESE], typed) : typed.trim();
  requireOneName(before, to);
  if (before.picks && to !== NONE_OF_THESE && from.includes(NONE_OF_THESE))
    throw new Problem(
      'fixed-category',
      `${quoted(NONE_OF_THESE)} is the answer for a row without any category, so it stays as it is.`,
    );
  const levels = arrangedLevels(table, column);
  const known = new Set(categoriesOf(before));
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
            changeRule(table, column, { renames: [...renames], order, ...staysOrdered(table, column) }),
            ...followRenaming(table, column, nameAfter),
          ],
  };
}

export function moveCategory(table: Table, column: string, name: string, by: number): Edit {
  const order = [...arrangedLevels(table, column)];
  const place = order.indexOf(name);
  if (place >= 0) order.splice(Math.max(0, place + by), 0, ...order.splice(place, 1));
  return {
    description: `move ${quoted(name)}`,
    changes: [
      changeRule(table, column, { order, ...staysOrdered(table, column) }),
      ...carryOver(table, column, (kept) => kept),
    ],
    mergeKey: `move ${column} ${name}`,
  };
}

/** Says whether the categories, as they stand, run from low to high. */
export function markOrdered(table: Table, column: string, ordered: boolean): Edit {
  const order = arrangedLevels(table, column);
  return {
    description: `take ${quoted(column)} as ${ordered ? 'ordered' : 'unordered'}`,
    changes: [changeRule(table, column, { order, ordered }), ...carryOver(table, column, (kept) => kept)],
  };
}

/** `typed` names every category, lowest first. A column of numbers or texts becomes one of categories. */
export function orderCategories(table: Table, column: string, typed: readonly string[]): Edit {
  const { levels, picks } = table.categories(column);
  if (picks)
    throw new Problem(
      'bad-order',
      `A row can have several categories of ${quoted(column)}, so they cannot be the steps of a scale.`,
    );
  const named = typed.map((name) => knownSpelling(levels, name));
  const order = named.filter((name) => levels.includes(name));
  const refuse = (fault: string) =>
    new Problem(
      'bad-order',
      `The order of ${quoted(column)} ${fault}. Name each of its categories once: ${listed(levels.map(quoted), 12)}.`,
    );
  const twice = order.find((name, at) => order.indexOf(name) < at);
  if (twice !== undefined) throw refuse(`has ${quoted(twice)} twice`);
  // A step that nobody chose is no fault, but beside a category without a place it is likely a misspelling.
  const lacking = levels.filter((name) => !order.includes(name));
  if (lacking.length > 0) {
    const strangers = named.filter((name) => !levels.includes(name)).map(quoted);
    const instead = strangers.length > 0 ? `, and has ${listed(strangers)}, which no row holds` : '';
    throw refuse(`lacks ${listed(lacking.map(quoted))}${instead}`);
  }
  const kind = table.kind(column) === 'category' ? {} : { kind: 'category' as const };
  return {
    description: `order the categories of ${quoted(column)}`,
    changes: [changeRule(table, column, { ...kind, order, ordered: true })],
  };
}
