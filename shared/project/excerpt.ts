/**
 * As much of a project as a job asks for. Numbers are shared between threads, but every text and map is copied, so
 * the whole project is too much to send. What was left behind throws when it is read, and never passes for empty.
 */
import type { Sheet, SheetColumn } from '../table/sheet';
import { type CellPart, cellPartNames, keyedPartNames, type Project, valuePartNames } from './project';
import { afterTransfer, type RowMap } from './row-map';
import { Table } from './table';

/** The parts that make a column what it is. Every excerpt has them. */
const columnParts = ['sheets', 'columnRules', 'corrections'] as const;

interface Request {
  columns: readonly string[];
  /** Further parts. Of those that hold facts about cells, only the facts of `columns` are sent. */
  parts?: readonly (keyof Project)[];
}

/** Every column keeps its name and guess, so that the table has the same names and kinds in the job. */
type SheetExcerpt = Omit<Sheet, 'columns'> & {
  columns: (Omit<SheetColumn, 'cells'> & { cells: SheetColumn['cells'] | null })[];
};

/** Plain data. */
export interface Excerpt {
  columns: ReadonlySet<string>;
  parts: Partial<Record<keyof Project, unknown>>;
}

const isCellPart = (part: string): part is CellPart => (cellPartNames as string[]).includes(part);

function sheetExcerpt(sheet: Sheet, columns: ReadonlySet<string>): SheetExcerpt {
  return {
    ...sheet,
    columns: sheet.columns.map((column) => (columns.has(column.name) ? column : { ...column, cells: null })),
  };
}

export function excerptOf(table: Table, request: Request): Excerpt {
  const { project } = table;
  const columns = new Set(table.withInputs(request.columns));
  const parts: Excerpt['parts'] = {};
  for (const part of [...columnParts, ...(request.parts ?? [])]) {
    if (part === 'sheets')
      parts[part] = new Map([...project.sheets].map(([key, sheet]) => [key, sheetExcerpt(sheet, columns)]));
    else if (isCellPart(part))
      parts[part] = new Map<string, unknown>([...project[part]].filter(([name]) => columns.has(name)));
    else parts[part] = project[part];
  }
  return { columns, parts };
}

/** A fault in the program, which no person can mend. */
function notSent(what: string): never {
  throw new Error(`A job read ${what}, which it did not ask for.`);
}

type SentFacts = ReadonlyMap<string, Map<number, unknown> | RowMap<unknown>>;

class FactsByColumn extends Map<string, unknown> {
  constructor(
    facts: SentFacts,
    private readonly sent: ReadonlySet<string>,
  ) {
    super([...facts].map(([name, byRow]) => [name, afterTransfer(byRow)]));
  }

  override get(name: string): unknown {
    return this.sent.has(name) ? super.get(name) : notSent('a column');
  }

  override has(name: string): boolean {
    return this.get(name) !== undefined;
  }
}

function guardedSheet(sheet: SheetExcerpt): Sheet {
  const columns = sheet.columns.map(({ cells, ...column }) => ({
    ...column,
    get cells() {
      return cells ?? notSent('a column');
    },
  }));
  return { ...sheet, columns };
}

export function tableFrom({ columns, parts }: Excerpt): Table {
  const sheets = parts.sheets as ReadonlyMap<number, SheetExcerpt>;
  const project: Excerpt['parts'] = {};
  for (const part of [...valuePartNames, ...keyedPartNames, ...cellPartNames]) {
    if (!(part in parts))
      Object.defineProperty(project, part, { enumerable: true, get: () => notSent(`the part ${part}`) });
    else if (part === 'sheets')
      project[part] = new Map([...sheets].map(([key, sheet]) => [key, guardedSheet(sheet)]));
    else if (isCellPart(part)) project[part] = new FactsByColumn(parts[part] as SentFacts, columns);
    else project[part] = parts[part];
  }
  return new Table(project as Project);
}
