/** Each category's key, description and colour. They follow from its place until an edit fixes them for good. */
import { limits } from '../limits';
import { Problem } from '../problem';
import { type Change, setEntries } from './change';
import type { Table } from './table';
import type { CategoryColumn } from '../table/column';
import { categoriesIn, categoriesOf, NONE_OF_THESE, ownCategories } from '../table/picks';
import { quoted } from '../words/format';
import { categoryKeys, type CategorySetup, type LabelSetup } from './schemas/labels';

export function labelColumn({ target }: Table): CategoryColumn {
  if (!target) throw new Problem('no-target', 'Choose or make the column that holds the labels first.');
  return target;
}

/** Gives the category's place. */
export function requireCategory(table: Table, category: string): number {
  const column = labelColumn(table);
  const code = categoriesOf(column).indexOf(category);
  if (code >= 0) return code;
  throw new Problem('unknown-category', `${quoted(column.name)} has no category called ${quoted(category)}.`);
}

/** Gives a test of whether a label, such as an earlier suggestion, names none but today's categories. */
export function labelTest(table: Table): (label: string) => boolean {
  const column = labelColumn(table);
  const known = new Set(categoriesOf(column));
  return (label) => categoriesIn(column, label).every((name) => known.has(name));
}

export const storedSetup = ({ project }: Table): LabelSetup =>
  project.labelSetups.get(project.target ?? '') ?? { categories: [], cardColumns: null };

export const changeSetup = (table: Table, patch: Partial<LabelSetup>): Change =>
  setEntries('labelSetups', [[labelColumn(table).name, { ...storedSetup(table), ...patch }]]);

/** In the order of `names`. One that is not stored takes a free key: its own name, if that is a digit, or 0 for "None of these". */
export function categorySetups(table: Table, names = categoriesOf(labelColumn(table))): CategorySetup[] {
  const stored = new Map(storedSetup(table).categories.map((category) => [category.name, category]));
  const taken = new Set(names.map((name) => stored.get(name)?.key));
  const free = categoryKeys.filter((key) => !taken.has(key));
  const hasNone = labelColumn(table).picks !== undefined && !names.includes('0');
  const ownerOf = (key: string) => (hasNone && key === '0' ? NONE_OF_THESE : key);
  const namesakes = free.filter((key) => names.includes(ownerOf(key)) && !stored.has(ownerOf(key)));
  const others = free.filter((key) => !namesakes.includes(key));
  const freeKey = (name: string) => namesakes.find((key) => ownerOf(key) === name) ?? others.shift() ?? null;
  return names.map((name) => stored.get(name) ?? { name, key: freeKey(name), description: '' });
}

/** Categories that become one keep the key of the one that stays, and all their descriptions. */
function renamed(categories: CategorySetup[], nameAfter: (name: string) => string): CategorySetup[] {
  const after = new Map<string, CategorySetup>();
  for (const category of categories) {
    const name = nameAfter(category.name);
    const held = after.get(name) ?? category;
    const both = category.name === name ? [category, held] : [held, category];
    const descriptions = new Set(both.map(({ description }) => description).filter(Boolean));
    const otherNames = [...new Set(both.flatMap((one) => one.otherNames ?? []))];
    after.set(name, {
      name,
      key: both[0].key ?? both[1].key,
      description: [...descriptions].join('; '),
      ...(otherNames.length > 0 && { otherNames }),
    });
  }
  after.delete('');
  return [...after.values()];
}

function coloursAfter(table: Table, added: readonly string[], nameAfter: (name: string) => string) {
  const colours = new Map<string, number>();
  ownCategories(labelColumn(table)).forEach((name, place) => {
    const after = nameAfter(name);
    if (after === name || !colours.has(after)) colours.set(after, table.project.colours.get(name) ?? place);
  });
  colours.delete('');
  const used = new Set(colours.values());
  let free = 0;
  for (const name of added) {
    while (used.has(free)) free++;
    colours.set(name, free++);
  }
  return [...colours];
}

/** Goes with every edit that could move the target's categories, so that keys and colours stay where they are. */
export function pinCategories(
  table: Table,
  { added = [], nameAfter }: { added?: readonly string[]; nameAfter?: (name: string) => string } = {},
): Change[] {
  const names = [...categoriesOf(labelColumn(table)), ...added];
  const stored = storedSetup(table).categories;
  const storedNames = new Set(stored.map(({ name }) => name));
  const pinned = stored.length === names.length && names.every((name) => storedNames.has(name));
  if ((pinned && !nameAfter) || names.length > limits.categories) return [];
  const rename = nameAfter ?? ((name: string) => name);
  return [
    changeSetup(table, { categories: renamed(categorySetups(table, names), rename) }),
    setEntries('colours', coloursAfter(table, added, rename)),
  ];
}
