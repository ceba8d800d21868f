/** The columns in which an export of predictions says what each row's category is, and who decided that. */
import { modelInUse } from '../fits/in-use';
import { addedNames, exportedColumn } from '../export/names';
import type { ColumnMatch } from '../matching/columns';
import type { Table } from '../project/table';
import { cellText } from '../table/cells';
import { columnNamed, type Sheet } from '../table/sheet';
import { spellingKey } from '../table/spellings';

const roles = ['finalCategory', 'decidedBy', 'byRule', 'predicted'] as const;

/** The file's name for each that it has. */
export type ExportRoles = Partial<Record<(typeof roles)[number], string>>;

/** Also in an export that has lost too many columns to be known as a set. */
export function exportRolesIn(table: Table, file: Sheet): ExportRoles {
  const names = file.columns.map(({ name }) => name);
  const found = roles.flatMap((role) => {
    const name = exportedColumn(names, role) ?? names.find((own) => spellingKey(own) === addedNames[role]);
    return name === undefined || table.has(name) ? [] : [[role, name] as const];
  });
  return Object.fromEntries(found);
}

const ROWS_LOOKED_AT = { fewest: 5, most: 200 };
const NEARLY_ALL = 0.9;

/** Where a person decided, the final category repeats the column that was predicted. */
function repeatedColumn(
  file: Sheet,
  { finalCategory, decidedBy }: ExportRoles,
  matches: readonly ColumnMatch[],
) {
  const cellsOf = (name?: string | null) =>
    typeof name === 'string' ? columnNamed(file, name)?.cells : undefined;
  const [final, decider] = [cellsOf(finalCategory), cellsOf(decidedBy)];
  if (!final || !decider) return undefined;
  const rows: number[] = [];
  for (let row = 0; row < file.rowNumbers.length && rows.length < ROWS_LOOKED_AT.most; row++)
    if (cellText(decider, row) === 'person') rows.push(row);
  if (rows.length < ROWS_LOOKED_AT.fewest) return undefined;
  let best = { column: undefined as string | undefined, share: 0 };
  for (const { column, inFile } of matches) {
    const cells = cellsOf(inFile);
    const share = cells
      ? rows.filter((row) => cellText(cells, row) === cellText(final, row)).length / rows.length
      : 0;
    if (share >= NEARLY_ALL && share > best.share) best = { column, share };
  }
  return best.column;
}

/** An export's answers are for the column that was predicted then, which may not be the one being labelled now. */
export function isAboutTarget(
  { project }: Table,
  file: Sheet,
  found: ExportRoles,
  matches: readonly ColumnMatch[],
): boolean {
  const targetFirst = [...matches].sort(
    (a, b) => Number(b.column === project.target) - Number(a.column === project.target),
  );
  const predicted =
    repeatedColumn(file, found, targetFirst) ?? modelInUse(project)?.fit.target ?? project.target;
  return predicted === project.target;
}
