/** Takes labels, judgements, corrections and left-out rows from one reading of the project's first file to another. */
import { rowFrom } from '../../reading/grid';
import type { Sheet } from '../../table/sheet';
import { type Change, setEntries, setValue } from '../change';
import { cellParts } from '../parts';
import { cellPartNames, type Project } from '../project';
import type { Shelf } from '../schemas/shelf';
import type { Table } from '../table';

/** As a shelf, but by the project's rows. */
type RowFacts = Pick<Shelf, 'part' | 'column' | 'set' | 'facts'>;

function rowFactsOf(project: Project): RowFacts[] {
  const ofCells = cellPartNames.flatMap((part) =>
    [...project[part]].map(([column, facts]) => ({ part, column, facts: [...facts] })),
  );
  const judged = [...project.judgements].map(([set, { column, rows, codes }]): RowFacts => {
    return { part: 'judgements', column, set, facts: Array.from(rows, (row, at) => [row, codes[at]]) };
  });
  return [{ part: 'leftOut', column: null, facts: [...project.leftOut] }, ...ofCells, ...judged];
}

/** A null fact removes the row's. Facts that their part would refuse, as only a damaged shelf has, are passed over. */
function changesFor({ part, column, facts }: RowFacts): Change[] {
  if (part === 'leftOut')
    return [
      setEntries(
        'leftOut',
        facts.map(([row, fact]) => [row, fact ? true : null]),
      ),
    ];
  const cellPart = cellPartNames.find((name) => name === part);
  if (!cellPart || column === null) return [];
  const cells = facts.filter(
    ([, fact]) => fact === null || cellParts[cellPart].schema.safeParse(fact).success,
  );
  return [{ part: cellPart, column, cells }];
}

/** A set of judgements is replaced whole. */
function judgementsFrom(project: Project, placed: RowFacts[], nameAfter: (name: string) => string): Change {
  const sets = [...project.judgements].map(([number, set]) => {
    const judged = [...new Map(placed.flatMap((each) => (each.set === number ? each.facts : [])))]
      .filter(([, code]) => typeof code === 'number' && code in set.answers)
      .sort(([a], [b]) => a - b);
    const rows = Int32Array.from(judged, ([row]) => row);
    const codes = Int32Array.from(judged, ([, code]) => Number(code));
    return [number, { ...set, column: nameAfter(set.column), rows, codes }] as const;
  });
  return setEntries('judgements', sets);
}

function numberingOf({ reading: { sheet, separator, lastRow }, rowNumbers }: Sheet): Shelf['numbering'] {
  return { sheet, separator, lastRow: lastRow ?? rowNumbers[rowNumbers.length - 1] };
}

/** A cell with line breaks is one row under its own separator, and several under another. */
const countsSameRows = (a: Shelf['numbering'], b: Shelf['numbering']): boolean =>
  a.sheet === b.sheet && (a.separator === b.separator || a.lastRow === b.lastRow);

/**
 * All work on the first file is shelved, and what has a row and a column in `sheet` is put back. Work on later files
 * moves with their rows. `nameAfter` gives a column's name under its new header.
 */
export function carryWork(table: Table, sheet: Sheet, nameAfter: (name: string) => string): Change[] {
  const { project } = table;
  const [old, ...later] = table.sheets;
  const oldRows = old.rowNumbers.length;
  const shift = sheet.rowNumbers.length - oldRows;
  const before = rowFactsOf(project);

  const placed = before.map((each): RowFacts => ({
    ...each,
    column: each.column && nameAfter(each.column),
    facts: each.facts.filter(([row]) => row >= oldRows).map(([row, fact]) => [row + shift, fact]),
  }));
  const shelved = before.map((each): Shelf => ({
    ...each,
    options: old.reading.options,
    numbering: numberingOf(old),
    facts: each.facts.filter(([row]) => row < oldRows).map(([row, fact]) => [old.rowNumbers[row], fact]),
  }));

  const names = new Set([sheet, ...later].flatMap(({ columns }) => columns.map(({ name }) => name)));
  const left: Shelf[] = [];
  for (const shelf of [...project.shelves, ...shelved]) {
    const column = shelf.column && nameAfter(shelf.column);
    const hasColumn =
      column === null || names.has(column) || table.rule(column).added || table.rule(column).computed;
    if (hasColumn && countsSameRows(shelf.numbering, numberingOf(sheet))) {
      const { found, missing } = findRows(shelf, sheet);
      placed.push({ ...shelf, column, facts: found });
      left.push({ ...shelf, column, facts: missing });
    } else left.push(shelf);
  }

  const cleared = before.map((each): RowFacts => ({
    ...each,
    facts: each.facts.map(([row]) => [row, null]),
  }));
  return [
    ...[...cleared, ...placed].flatMap(changesFor),
    judgementsFrom(project, placed, nameAfter),
    setValue(
      'shelves',
      left.filter(({ facts }) => facts.length > 0),
    ),
  ];
}

/** The facts that have a row in `sheet`, by that row, and the others as they were. */
function findRows({ facts }: Shelf, sheet: Sheet): Record<'found' | 'missing', Shelf['facts']> {
  const found: Shelf['facts'] = [];
  const missing: Shelf['facts'] = [];
  for (const [rowNumber, fact] of facts) {
    const row = rowFrom(sheet, rowNumber);
    if (sheet.rowNumbers[row] === rowNumber) found.push([row, fact]);
    else missing.push([rowNumber, fact]);
  }
  return { found, missing };
}

/** How many rows have shelved work, and the reading that brings back the latest. */
export function shelvedWork({ shelves }: Project): { rows: number; options: Shelf['options'] } | null {
  const latest = shelves.at(-1);
  if (!latest) return null;
  const rows = shelves.flatMap(({ numbering, facts }) => facts.map(([row]) => `${row} ${numbering.sheet}`));
  return { rows: new Set(rows).size, options: latest.options };
}
