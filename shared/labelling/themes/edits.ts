/** What a person does with themes. Each edit stores the whole set, which until the first was only found. */
import { Problem } from '../../problem';
import { applyChanges, type Change, type Edit, setValue } from '../../project/change';
import type { Theme, ThemeSet } from '../../project/schemas/themes';
import { Table } from '../../project/table';
import { categoriesOf } from '../../table/picks';
import { spellingKey, trimmed } from '../../table/spellings';
import type { FoundTheme } from '../../themes/find';
import { plural, quoted } from '../../words/format';
import { addCategories, newLabelColumn } from '../category-edits';
import { acceptSuggestions } from '../give';
import { type NewColumn, newColumnRule, usualNewColumn } from '../new-column';
import { categoryOf } from './board';

const store = (set: ThemeSet, list: Theme[]): Change => setValue('themes', { ...set, list });

const replaced = (set: ThemeSet, old: Theme, others: Theme[]): Theme[] =>
  set.list.flatMap((theme) => (theme === old ? others : theme));

export function requireTheme(set: ThemeSet, id: number): Theme {
  const theme = set.list.find((each) => each.id === id);
  if (theme) return theme;
  throw new Problem('unknown-theme', 'That theme is no longer there.');
}

/** Numbers the found themes, and gives each a name that no other theme has, nor any of `taken`. */
export function numbered(
  found: readonly FoundTheme[],
  beside: readonly Theme[] = [],
  taken: readonly string[] = [],
): Theme[] {
  const used = new Set([...beside.map(({ name }) => name), ...taken].map(spellingKey));
  const firstId = 1 + Math.max(-1, ...beside.map(({ id }) => id));
  return found.map((theme, at) => {
    const unsaid = theme.phrases.filter((phrase) => !theme.name.toLowerCase().includes(phrase.toLowerCase()));
    let { name } = theme;
    for (let tries = 0; used.has(spellingKey(name)); tries++)
      name =
        tries < unsaid.length
          ? `${theme.name}, ${unsaid[tries]}`
          : `${theme.name} ${tries - unsaid.length + 2}`;
    used.add(spellingKey(name));
    return { ...theme, id: firstId + at, name };
  });
}

export function renameTheme(set: ThemeSet, id: number, typed: string): Edit {
  const [theme, name] = [requireTheme(set, id), trimmed(typed)];
  if (spellingKey(name) === '') throw new Problem('no-name', 'Give the theme a name.');
  return {
    description: `rename the theme ${quoted(theme.name)}`,
    changes: name === theme.name ? [] : [store(set, replaced(set, theme, [{ ...theme, name }]))],
  };
}

export function dropTheme(set: ThemeSet, id: number): Edit {
  const theme = requireTheme(set, id);
  return {
    description: `drop the theme ${quoted(theme.name)}`,
    changes: [store(set, replaced(set, theme, []))],
  };
}

/** The rows of both keep their order, and take turns in proportion. */
export function mergeThemes(set: ThemeSet, id: number, intoId: number): Edit {
  const [from, into] = [requireTheme(set, id), requireTheme(set, intoId)];
  const rows = new Int32Array(from.rows.length + into.rows.length);
  for (let a = 0, b = 0; a + b < rows.length;) {
    const isIntos =
      b === from.rows.length || (a < into.rows.length && a * from.rows.length <= b * into.rows.length);
    const place = a + b;
    rows[place] = isIntos ? into.rows[a++] : from.rows[b++];
  }
  const merged = { ...into, rows, phrases: [...new Set([...into.phrases, ...from.phrases])] };
  const list = replaced(set, into, [merged]).filter((theme) => theme !== from);
  return {
    description: `merge the theme ${quoted(from.name)} into ${quoted(into.name)}`,
    changes: from === into ? [] : [store(set, list)],
  };
}

export function splitTheme(table: Table, set: ThemeSet, id: number, parts: readonly FoundTheme[]): Edit {
  const theme = requireTheme(set, id);
  if (parts.length < 2)
    throw new Problem(
      'one-text',
      `All the rows of ${quoted(theme.name)} say the same, so it cannot be split.`,
    );
  const beside = replaced(set, theme, [{ ...theme, name: '' }]);
  return {
    description: `split the theme ${quoted(theme.name)}`,
    changes: [
      store(
        set,
        replaced(set, theme, numbered(parts, beside, table.target ? categoriesOf(table.target) : undefined)),
      ),
    ],
  };
}

/** Makes a label column too if there is none, as `column` says. No row gets a label. */
export function makeCategories(
  table: Table,
  set: ThemeSet,
  themes: readonly Theme[],
  column?: NewColumn,
): Edit {
  const fresh = themes.filter((theme) => categoryOf(table, theme) === null);
  const names = fresh.map(({ name }) => name);
  const { name, several } = column ?? usualNewColumn(table.names);
  const { changes } = table.target
    ? addCategories(table, names)
    : newLabelColumn(table, name, names, newColumnRule(several));
  const after = new Table(applyChanges(table.project, changes).project, table);
  // Spelt as their categories are, the themes follow those through a rename.
  const list = set.list.map((theme) => ({ ...theme, name: categoryOf(after, theme) ?? theme.name }));
  return {
    description:
      fresh.length === 1
        ? `make a category of ${quoted(names[0])}`
        : `make categories of ${plural(fresh.length, 'theme')}`,
    changes: fresh.length > 0 ? [...changes, store(set, list)] : [],
  };
}

/** A possible new category becomes a real one and the first theme, and takes its rows from those that had them. */
export function adoptTheme(table: Table, set: ThemeSet, found: FoundTheme): Edit {
  const [theme] = numbered([found], set.list, table.target ? categoriesOf(table.target) : undefined);
  const taken = new Set(theme.rows);
  const others = set.list.map((other) => ({ ...other, rows: other.rows.filter((row) => !taken.has(row)) }));
  const list = [theme, ...others.filter(({ rows }) => rows.length > 0)];
  return makeCategories(table, { ...set, list }, [theme]);
}

/** One page that a person has read. The rows that they unticked leave the theme, and stay open for any queue. */
export function acceptThemeRows(
  table: Table,
  set: ThemeSet,
  { id, accepted, refused }: { id: number; accepted: readonly number[]; refused: readonly number[] },
): Edit {
  const theme = requireTheme(set, id);
  const category = categoryOf(table, theme);
  if (category === null) throw new Problem('no-category', `Make a category of ${quoted(theme.name)} first.`);
  const rest = { ...theme, rows: theme.rows.filter((row) => !refused.includes(row)) };
  const labels = accepted.map((row) => [row, category] as const);
  return {
    description: `accept ${plural(accepted.length, 'row')} of ${quoted(category)}`,
    changes: [
      ...acceptSuggestions(table, labels, []).changes,
      ...(refused.length > 0 ? [store(set, replaced(set, theme, [rest]))] : []),
    ],
  };
}
