/** The edits that give labels and marks. Every label that a person gives goes through `giveLabels`. */
import { type Change, type Edit, setCells } from '../project/change';
import { typedCategories } from '../project/edits/cells';
import { judgeBlind, settle } from '../project/edits/judgements';
import type { Table } from '../project/table';
import { BLANK } from '../table/column';
import { categoriesIn, categoriesOf, cellOf } from '../table/picks';
import { plural, quoted } from '../words/format';
import type { Mark, Origin } from '../project/schemas/labels';
import { labelColumn, pinCategories } from '../project/label-setup';

/** A row and its category, or several as a cell joins them. An empty one takes the label away. */
export type Label = readonly [row: number, category: string];

const rowWords = (table: Table, rows: readonly number[]): string =>
  rows.length === 1 ? `row ${table.rowNumber(rows[0])}` : plural(rows.length, 'row');

/** Refuses a row that the project does not have. */
const requireRows = (table: Table, rows: readonly number[]) => rows.forEach((row) => table.locate(row));

function forget(table: Table, part: 'origins' | 'marks' | 'sittings', rows: readonly number[]): Change[] {
  const { name } = labelColumn(table);
  const held = table.project[part].get(name);
  const cells = rows.filter((row) => held?.has(row)).map((row) => [row, null] as const);
  return cells.length > 0 ? [setCells(part, name, cells)] : [];
}

/** A new name makes a new category. The rows lose their marks, and all but imported and blind labels settle them. */
export function giveLabels(table: Table, given: readonly Label[], origin: Origin): Edit {
  const target = labelColumn(table);
  const column = target.name;
  const known = new Set(categoriesOf(target));
  const typed = [...new Set(given.map(([, category]) => category))];
  const spelt = new Map(
    typed.map((text) => [text, known.has(text) ? text : cellOf(target, typedCategories(target, text))]),
  );
  const areSpelt = typed.every((text) => spelt.get(text) === text);
  const labels = areSpelt ? given : given.map(([row, text]): Label => [row, spelt.get(text) ?? text]);
  const rows = labels.map(([row]) => row);
  requireRows(table, rows);

  const names = [...new Set(spelt.values())];
  const named = [...new Set(names.flatMap((cell) => categoriesIn(target, cell)))];
  // In a column that is cut into bands, a number stands for its band.
  const added = table.rule(column).bands?.length ? [] : named.filter((name) => !known.has(name));
  const which = rowWords(table, rows);
  const description =
    names.length !== 1
      ? `label ${which}`
      : names[0] === ''
        ? `take the label off ${which}`
        : `label ${which} as ${quoted(names[0])}`;
  const changes = [
    setCells('corrections', column, labels),
    // A label without an origin is imported, which spares a file of a million labels half of its entries.
    ...(origin === 'imported'
      ? forget(table, 'origins', rows)
      : [
          setCells(
            'origins',
            column,
            labels.map(([row, category]) => [row, category === '' ? null : origin]),
          ),
        ]),
    ...forget(table, 'marks', rows),
    ...forget(table, 'sittings', rows),
    ...(origin === 'random' ? judgeBlind(table, labels) : origin === 'imported' ? [] : settle(table, rows)),
    ...pinCategories(table, { added }),
  ];
  return { description, changes: rows.length > 0 ? changes : [] };
}

/** One undoable step for a card and the rows that are identical to it. */
export function labelWithIdentical(
  table: Table,
  [row, category]: Label,
  origin: Origin,
  identical: number[],
): Edit {
  const own = giveLabels(table, [[row, category]], origin);
  if (identical.length === 0) return own;
  const others = giveLabels(
    table,
    identical.map((other) => [other, category]),
    'bulk',
  );
  return {
    description: `${own.description}, with ${plural(identical.length, 'identical row')}`,
    changes: [...own.changes, ...others.changes],
  };
}

/** Notes in which sitting a card's label was given. */
export const inSitting = (table: Table, edit: Edit, row: number, sitting: string): Edit => ({
  ...edit,
  changes: [...edit.changes, setCells('sittings', labelColumn(table).name, [[row, sitting]])],
});

/** A page of suggestions that a person has looked over. Those that they doubted are flagged as unsure. */
export function acceptSuggestions(
  table: Table,
  accepted: readonly Label[],
  doubted: readonly number[],
): Edit {
  const { codes } = labelColumn(table);
  const labels = accepted.filter(([row]) => codes[row] === BLANK);
  return {
    description: `accept ${plural(labels.length, 'suggestion')}`,
    changes: [
      ...giveLabels(table, labels, 'accepted').changes,
      ...markRows(table, doubted, 'unsure').changes,
    ],
  };
}

const markWords: Record<Mark, (rows: string) => string> = {
  skipped: (rows) => `skip ${rows}`,
  unsure: (rows) => `flag ${rows} as unsure`,
  kept: (rows) => `keep the label of ${rows}`,
};

/** Leaves the labels as they are. Keeping a label settles its row. */
export function markRows(table: Table, rows: readonly number[], mark: Mark): Edit {
  requireRows(table, rows);
  const cells = rows.map((row) => [row, mark] as const);
  const changes = [
    setCells('marks', labelColumn(table).name, cells),
    ...(mark === 'kept' ? settle(table, rows) : []),
  ];
  return { description: markWords[mark](rowWords(table, rows)), changes: rows.length > 0 ? changes : [] };
}
