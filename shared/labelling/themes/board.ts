/** Themes as the Label screen shows them, and the rows that a person is asked to accept. */
import { showRow, type ShownRow } from '../../grid/shown-rows';
import type { Theme, ThemeSet } from '../../project/schemas/themes';
import type { Table } from '../../project/table';
import { checkStates } from '../../sample/fair-set';
import { ownCategories } from '../../table/picks';
import { spellingKey } from '../../table/spellings';
import { type Page, PAGE_ROWS } from '../bulk';
import { cardColumns } from '../card-columns';
import { openTest } from '../queues/queue-rows';

const EXAMPLES = 12;
const EXAMPLE_CHARACTERS = 240;

export interface ThemeSummary {
  name: string;
  size: number;
  /** Different texts, the most typical first. */
  examples: ShownRow[];
}

export interface ShownTheme extends ThemeSummary {
  id: number;
  category: string | null;
  /** Its rows that are still to be labelled. */
  open: number;
}

export interface Board extends Omit<ThemeSet, 'list'> {
  themes: ShownTheme[];
}

export function categoryOf(table: Table, { name }: Pick<Theme, 'name'>): string | null {
  const categories = table.target ? ownCategories(table.target) : [];
  return categories.find((level) => spellingKey(level) === spellingKey(name)) ?? null;
}

export function summaryOf(
  table: Table,
  column: string,
  { name, rows }: Pick<Theme, 'name' | 'rows'>,
): ThemeSummary {
  const examples = new Map<string, ShownRow>();
  // The very most typical are rewordings of one another, so the examples step through the first quarter.
  const step = Math.ceil(rows.length / 4 / EXAMPLES);
  for (let at = 0; at < rows.length && examples.size < EXAMPLES; at += step) {
    const text = table.text(column, rows[at]).toLowerCase();
    if (!examples.has(text)) examples.set(text, showRow(table, rows[at], [column], EXAMPLE_CHARACTERS));
  }
  return { name, size: rows.length, examples: [...examples.values()] };
}

const openRowTest = (table: Table) =>
  table.target ? openTest({ table, states: checkStates(table) }) : () => true;

export function boardOf(table: Table, { column, basis, list }: ThemeSet): Board {
  const isOpen = openRowTest(table);
  const themes = list.map((theme) => ({
    ...summaryOf(table, column, theme),
    id: theme.id,
    category: categoryOf(table, theme),
    open: theme.rows.filter(isOpen).length,
  }));
  return { column, basis, themes };
}

/**
 * Evenly from all of `rows`. The very most typical are rewordings of one another: they would teach
 * the model little, and hide from the person how wide the theme is.
 */
export function pageOfRows(rows: Int32Array): number[] {
  const step = Math.max(1, rows.length / PAGE_ROWS);
  return Array.from({ length: Math.min(PAGE_ROWS, rows.length) }, (_, at) => rows[Math.floor(at * step)]);
}

/** The rows of the themes that are categories. With or without a label, they have a place. */
export function rowsInCategories(table: Table): Set<number> {
  const themes = table.project.themes?.list.filter((theme) => categoryOf(table, theme) !== null) ?? [];
  return new Set(themes.flatMap(({ rows }) => [...rows]));
}

export function themePage(table: Table, theme: Theme): Page<unknown> {
  const columns = cardColumns(table);
  const open = theme.rows.filter(openRowTest(table));
  return { columns, rows: pageOfRows(open).map((row) => showRow(table, row, columns)), total: open.length };
}
