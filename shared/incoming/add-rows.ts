/** Another file's rows join the project as a further sheet. Earlier rows keep their places, and all said of them. */
import { freeNames } from '../export/names';
import { pinCategories } from '../project/label-setup';
import { limits } from '../limits';
import type { FoundRows } from '../matching/find-rows';
import { Problem } from '../problem';
import { applyChanges, type Change, type Edit, setCells, setEntries } from '../project/change';
import { changeRule } from '../project/edits/rules';
import { Table } from '../project/table';
import { cellText } from '../table/cells';
import { ownCategories } from '../table/picks';
import { columnNamed, pickRows, type Sheet } from '../table/sheet';
import { count, plural, quoted } from '../words/format';
import { alignedSheet, type Alignment, rememberColumns } from './align';
import { takeChangedCells } from './changed-cells';
import { type Choices, reusedIdsAnswer } from './choices';
import { rememberLabels } from './other-names';
import type { RowsPlan } from './plan-rows';
import { reusedIdsSentence } from './words';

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
  const { added } = labels;
  // New categories go last, so that the first stays Study's reference.
  const order =
    added.length > 0 ? [changeRule(table, before.name, { order: [...ownCategories(before), ...added] })] : [];
  return [setCells('corrections', before.name, cells), ...order, ...pinCategories(table, { added })];
}

function joinRows(table: Table, alignment: Alignment, plan: RowsPlan, choices: Choices): Change[] {
  const sheet = joiningSheet(table, alignment, plan.rows, choices);
  const joining = setEntries('sheets', [[Math.max(...table.project.sheets.keys()) + 1, sheet]]);
  const grown = new Table(applyChanges(table.project, [joining]).project);
  const changes = [joining, ...madeColumns(table, sheet), ...labelChanges(table, grown, plan)];
  return plan.labels ? [...changes, ...rememberLabels(table, changes, plan.labels, choices)] : changes;
}

/** Refuses to drop or to double any row under a reused ID until the person has chosen. */
export function addRows(
  table: Table,
  alignment: Alignment,
  { found, plan }: { found: FoundRows; plan: RowsPlan },
  choices: Choices,
): Edit {
  const { added, reused, changed } = plan.counts;
  if (reused > 0 && reusedIdsAnswer(choices) === undefined)
    throw new Problem('reused-ids', reusedIdsSentence(reused, found.id));
  const changes = [
    ...(added > 0 ? joinRows(table, alignment, plan, choices) : []),
    ...(choices.update
      ? takeChangedCells(table, alignedSheet(table, alignment, table.names), found, plan)
      : []),
  ];
  const what = added > 0 ? `add ${plural(added, 'row')}` : `update ${plural(changed, 'row')}`;
  return {
    description: `${what} from ${quoted(alignment.file.fileName)}`,
    changes: changes.length > 0 ? [...changes, ...rememberColumns(table, alignment, choices)] : [],
  };
}
