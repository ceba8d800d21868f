/** Another file's rows join the project as a further sheet. Earlier rows keep their places, and all said of them. */
import { freeNames } from '../export/names';
import { pinCategories } from '../project/label-setup';
import { limits } from '../limits';
import { Problem } from '../problem';
import { applyChanges, type Change, type Edit, setCells, setEntries } from '../project/change';
import { changeRule } from '../project/edits/rules';
import { Table } from '../project/table';
import { cellText } from '../table/cells';
import { BLANK } from '../table/column';
import { columnNamed, pickRows, type Sheet } from '../table/sheet';
import { count, plural, quoted } from '../words/format';
import { alignedSheet, type Alignment, rememberColumns } from './align';
import type { Choices } from './choices';
import { rememberLabels } from './other-names';
import { bothKeys, countPaired, NO_ROW, pairRows } from './pairs';
import { repeatedRows } from './repeats';
import type { RowKeys } from './row-keys';
import { type TheirLabels, theirLabels } from './their-labels';

export interface RowCounts {
  inFile: number;
  added: number;
  /** Rows that the project has already. */
  present: number;
  /** Further rows that equal one of the project's, no more often than different rows would by chance. */
  alike: number;
  skipped: number;
  /** Of the added rows. */
  labelled: number;
  /** Skipped rows that have a label in the file and none in the project. */
  labelsLeft: number;
}

export interface RowsPlan {
  counts: RowCounts;
  /** The file's rows that join. */
  rows: Int32Array;
  labels: TheirLabels | null;
}

export function planRows(table: Table, alignment: Alignment, keys: RowKeys, choices: Choices): RowsPlan {
  const repeated = repeatedRows(table, alignment.file, keys);
  const { target } = table;
  const given = target && theirLabels(table, target, alignment, choices).codes;
  // Of several equal rows, those with the project's label are the ones that it has.
  const hasTwins = keys.ours.some((key, row) => key !== row);
  const withLabels = given && hasTwins && bothKeys(keys, { ours: target.codes, theirs: given });
  const same = pairRows(keys, repeated, withLabels ? pairRows(withLabels, repeated) : undefined);
  const equal = pairRows(keys, undefined, same);
  const skipped = choices.present === 'add' ? same.map(() => NO_ROW) : choices.present ? equal : same;
  const rows = skipped.map((_, row) => row).filter((row) => skipped[row] === NO_ROW);

  const labels = target && theirLabels(table, target, alignment, choices, rows);
  const isLabelled = (row: number) => labels !== null && labels.codes[row] !== BLANK;
  const isLeft = (own: number, row: number) =>
    own !== NO_ROW && given?.[row] !== BLANK && target?.codes[own] === BLANK;
  const counts = {
    inFile: equal.length,
    added: rows.length,
    present: countPaired(same),
    alike: countPaired(equal) - countPaired(same),
    skipped: equal.length - rows.length,
    labelled: rows.filter(isLabelled).length,
    labelsLeft: skipped.filter(isLeft).length,
  };
  return { counts, rows, labels };
}

function joiningSheet(table: Table, alignment: Alignment, rows: Int32Array, { keepColumns }: Choices): Sheet {
  const { file, spare } = alignment;
  const sheet = alignedSheet(table, alignment, table.names);
  const further = keepColumns ? spare.flatMap((name) => columnNamed(file, name) ?? []) : [];
  const names = freeNames(
    table.names,
    further.map(({ name }) => name),
  );
  const whole = {
    ...sheet,
    columns: [...sheet.columns, ...further.map((column, at) => ({ ...column, name: names[at] }))],
  };
  const [allRows, allColumns] = [table.rowCount + rows.length, table.names.length + further.length];
  if (allRows > limits.rows || allColumns > limits.columns || allRows * allColumns > limits.cells)
    throw new Problem(
      'too-large',
      `With ${quoted(file.fileName)} the project would have ${plural(allRows, 'row')} of ${plural(allColumns, 'column')}. ` +
        `It can hold ${count(limits.rows)} rows and ${count(limits.cells)} cells. Score the file instead, or start a new project.`,
    );
  return rows.length === file.rowNumbers.length ? whole : pickRows(whole, rows);
}

/** A column that was made in the project reads no file, so the file's cells for it go in as if they were typed. */
function madeColumns(table: Table, sheet: Sheet): Change[] {
  const made = sheet.columns.filter(({ name }) => table.rule(name).added && name !== table.project.target);
  return made.map(({ name, cells }) => {
    const texts = Array.from(
      cells.codes,
      (_, at) => [table.rowCount + at, cellText(cells, at).trim()] as const,
    );
    return setCells(
      'corrections',
      name,
      texts.filter(([, text]) => text !== ''),
    );
  });
}

/** The new rows' labels, wherever their own cells would say something else. */
function labelChanges(table: Table, grown: Table, { rows, labels }: RowsPlan): Change[] {
  const [before, after] = [table.target, grown.target];
  if (!labels || !before || !after) return [];
  const cells: [number, string][] = [];
  rows.forEach((row, at) => {
    const wanted = labels.levels[labels.codes[row]] ?? '';
    if (wanted !== (after.levels[after.codes[table.rowCount + at]] ?? ''))
      cells.push([table.rowCount + at, wanted]);
  });
  const added = labels.levels.slice(before.levels.length);
  // New categories go last, so that the first stays the statistical table's reference.
  const order = added.length > 0 ? [changeRule(table, before.name, { order: labels.levels })] : [];
  return [setCells('corrections', before.name, cells), ...order, ...pinCategories(table, { added })];
}

export function addRows(table: Table, alignment: Alignment, plan: RowsPlan, choices: Choices): Edit {
  const description = `add ${plural(plan.rows.length, 'row')} from ${quoted(alignment.file.fileName)}`;
  if (plan.rows.length === 0) return { description, changes: [] };
  const sheet = joiningSheet(table, alignment, plan.rows, choices);
  const joining = setEntries('sheets', [[Math.max(...table.project.sheets.keys()) + 1, sheet]]);
  const grown = new Table(applyChanges(table.project, [joining]).project);
  const changes = [
    joining,
    ...madeColumns(table, sheet),
    ...labelChanges(table, grown, plan),
    ...rememberColumns(table, alignment, choices),
  ];
  if (plan.labels) changes.push(...rememberLabels(table, changes, plan.labels, choices));
  return { description, changes };
}
